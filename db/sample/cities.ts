// One line a city. Cells are parted by "|", and the items of a list by ";".

/**
 * Name | size, from 1 to 3 | the city that all its trains pass through | stations | airports.
 * High-speed trains use the first station and the others the last. Flights abroad use the first airport.
 */
export const CHINESE_CITIES = `
北京|3||北京南 Beijing South;北京 Beijing|PEK 北京首都 Beijing Capital;PKX 北京大兴 Beijing Daxing
上海|3||上海虹桥 Shanghai Hongqiao;上海 Shanghai|PVG 上海浦东 Shanghai Pudong;SHA 上海虹桥 Shanghai Hongqiao
广州|3||广州南 Guangzhou South;广州 Guangzhou|CAN 广州白云 Guangzhou Baiyun
深圳|3||深圳北 Shenzhen North;深圳 Shenzhen|SZX 深圳宝安 Shenzhen Bao'an
成都|3||成都东 Chengdu East;成都西 Chengdu West|TFU 成都天府 Chengdu Tianfu;CTU 成都双流 Chengdu Shuangliu
杭州|2||杭州东 Hangzhou East;杭州 Hangzhou|HGH 杭州萧山 Hangzhou Xiaoshan
南京|2||南京南 Nanjing South;南京 Nanjing|NKG 南京禄口 Nanjing Lukou
重庆|2||重庆北 Chongqing North;重庆西 Chongqing West|CKG 重庆江北 Chongqing Jiangbei
西安|2||西安北 Xi'an North;西安 Xi'an|XIY 西安咸阳 Xi'an Xianyang
武汉|2||武汉 Wuhan;武昌 Wuchang|WUH 武汉天河 Wuhan Tianhe
长沙|2||长沙南 Changsha South;长沙 Changsha|CSX 长沙黄花 Changsha Huanghua
郑州|2||郑州东 Zhengzhou East;郑州 Zhengzhou|CGO 郑州新郑 Zhengzhou Xinzheng
昆明|2||昆明南 Kunming South;昆明 Kunming|KMG 昆明长水 Kunming Changshui
天津|1||天津西 Tianjin West;天津 Tianjin|TSN 天津滨海 Tianjin Binhai
苏州|1||苏州北 Suzhou North;苏州 Suzhou|
青岛|1|济南|青岛北 Qingdao North;青岛 Qingdao|TAO 青岛胶东 Qingdao Jiaodong
厦门|1||厦门北 Xiamen North;厦门 Xiamen|XMN 厦门高崎 Xiamen Gaoqi
济南|1||济南西 Jinan West;济南 Jinan|TNA 济南遥墙 Jinan Yaoqiang
合肥|1||合肥南 Hefei South;合肥 Hefei|HFE 合肥新桥 Hefei Xinqiao
福州|1||福州南 Fuzhou South;福州 Fuzhou|FOC 福州长乐 Fuzhou Changle
南昌|1||南昌西 Nanchang West;南昌 Nanchang|KHN 南昌昌北 Nanchang Changbei
宁波|1|杭州|宁波 Ningbo|NGB 宁波栎社 Ningbo Lishe
石家庄|1||石家庄 Shijiazhuang|SJW 石家庄正定 Shijiazhuang Zhengding
太原|1||太原南 Taiyuan South;太原 Taiyuan|TYN 太原武宿 Taiyuan Wusu
沈阳|1|天津|沈阳北 Shenyang North|SHE 沈阳桃仙 Shenyang Taoxian
大连|1|沈阳|大连北 Dalian North;大连 Dalian|DLC 大连周水子 Dalian Zhoushuizi
长春|1|沈阳|长春西 Changchun West;长春 Changchun|CGQ 长春龙嘉 Changchun Longjia
哈尔滨|1|长春|哈尔滨西 Harbin West;哈尔滨 Harbin|HRB 哈尔滨太平 Harbin Taiping
贵阳|1||贵阳北 Guiyang North;贵阳 Guiyang|KWE 贵阳龙洞堡 Guiyang Longdongbao
南宁|1||南宁东 Nanning East;南宁 Nanning|NNG 南宁吴圩 Nanning Wuxu
桂林|1||桂林北 Guilin North|KWL 桂林两江 Guilin Liangjiang
张家界|1||张家界西 Zhangjiajie West|DYG 张家界荷花 Zhangjiajie Hehua
大理|1|昆明|大理 Dali|DLU 大理凤仪 Dali Fengyi
丽江|1|大理|丽江 Lijiang|LJG 丽江三义 Lijiang Sanyi
海口|1|广州|海口东 Haikou East;海口 Haikou|HAK 海口美兰 Haikou Meilan
三亚|1|海口|三亚 Sanya|SYX 三亚凤凰 Sanya Phoenix
兰州|1||兰州西 Lanzhou West;兰州 Lanzhou|LHW 兰州中川 Lanzhou Zhongchuan
西宁|1|兰州|西宁 Xining|XNN 西宁曹家堡 Xining Caojiabao
乌鲁木齐|1|兰州|乌鲁木齐 Ürümqi|URC 乌鲁木齐天山 Ürümqi Tianshan
拉萨|1|西宁|拉萨 Lhasa|LXA 拉萨贡嘎 Lhasa Gonggar
`;

/** High-speed trains join the cities within each of these groups, but do not leave it. */
export const RAIL_ISLANDS = [["海口", "三亚"], ["拉萨"]];

/** Stations that face one way: city | station | the cities that it serves. */
export const STATIONS_BY_DIRECTION = `
北京|北京西 Beijing West|广州;深圳;成都;重庆;西安;武汉;长沙;郑州;昆明;南昌;石家庄;太原;贵阳;南宁;桂林;张家界;兰州;西宁;拉萨;乌鲁木齐;海口;三亚;大理;丽江
北京|北京朝阳 Beijing Chaoyang|沈阳;大连;长春;哈尔滨
`;

/** Services that keep a well-known number: number | from | to. */
export const NAMED_SERVICES = `
G351|北京|上海
CA4116|北京|成都
`;

/** Name | prices against a Chinese city's | airport | its own airline. */
export const WORLD_CITIES = `
香港|2|HKG 香港国际 Hong Kong International|CX 国泰航空 Cathay Pacific
东京|2|HND 东京羽田 Tokyo Haneda|NH 全日空 All Nippon Airways
大阪|1.6|KIX 大阪关西 Osaka Kansai|JL 日本航空 Japan Airlines
首尔|1.6|ICN 首尔仁川 Seoul Incheon|KE 大韩航空 Korean Air
新加坡|2.2|SIN 新加坡樟宜 Singapore Changi|SQ 新加坡航空 Singapore Airlines
曼谷|0.9|BKK 曼谷素万那普 Bangkok Suvarnabhumi|TG 泰国航空 Thai Airways
吉隆坡|0.9|KUL 吉隆坡国际 Kuala Lumpur International|MH 马来西亚航空 Malaysia Airlines
迪拜|2|DXB 迪拜国际 Dubai International|EK 阿联酋航空 Emirates
伦敦|2.8|LHR 伦敦希思罗 London Heathrow|BA 英国航空 British Airways
巴黎|2.7|CDG 巴黎戴高乐 Paris Charles de Gaulle|AF 法国航空 Air France
法兰克福|2|FRA 法兰克福 Frankfurt|LH 汉莎航空 Lufthansa
纽约|3.2|JFK 纽约肯尼迪 New York JFK|DL 达美航空 Delta Air Lines
洛杉矶|2.6|LAX 洛杉矶国际 Los Angeles International|UA 美国联合航空 United Airlines
悉尼|2.3|SYD 悉尼金斯福德·史密斯 Sydney Kingsford Smith|QF 澳洲航空 Qantas
`;

/** The first three airlines also fly abroad. */
export const AIRLINES = `
CA 中国国航 Air China
MU 东方航空 China Eastern
CZ 南方航空 China Southern
HU 海南航空 Hainan Airlines
ZH 深圳航空 Shenzhen Airlines
MF 厦门航空 Xiamen Airlines
SC 山东航空 Shandong Airlines
HO 吉祥航空 Juneyao Air
`;
