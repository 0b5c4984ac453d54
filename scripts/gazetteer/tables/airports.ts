/**
 * IATA code, the city served, the airport's own Chinese name, short forms. A city's first airport is its main one.
 * An airport with no Chinese name here is named after its city.
 */
export const AIRPORTS = `
PEK|北京|首都|Beijing Capital,Capital Airport
PKX|北京|大兴|Beijing Daxing,Daxing Airport
PVG|上海|浦东|浦东,Pudong Airport
SHA|上海|虹桥|虹桥,Hongqiao,Hongqiao Airport
CAN|广州|白云|Baiyun Airport
SZX|深圳|宝安|Bao'an Airport
TFU|成都|天府|成都天府,Chengdu Tianfu,Tianfu Airport
CTU|成都|双流|双流,Shuangliu Airport
CKG|重庆|江北
XIY|西安|咸阳
HGH|杭州|萧山
NKG|南京|禄口|禄口
WUH|武汉|天河
CSX|长沙|黄花
KMG|昆明|长水
XMN|厦门|高崎
TAO|青岛|胶东
CGO|郑州|新郑
TSN|天津|滨海
SHE|沈阳|桃仙
DLC|大连|周水子
HRB|哈尔滨|太平
CGQ|长春|龙嘉
TNA|济南|遥墙
FOC|福州|长乐
HAK|海口|美兰
SYX|三亚|凤凰
KWE|贵阳|龙洞堡
NNG|南宁|吴圩
KWL|桂林|两江
URC|乌鲁木齐|天山|地窝堡机场
LHW|兰州|中川
TYN|太原|武宿
SJW|石家庄|正定
HFE|合肥|新桥
KHN|南昌|昌北
HET|呼和浩特|白塔
INC|银川|河东
XNN|西宁|曹家堡
LXA|拉萨|贡嘎
NGB|宁波|栎社
WNZ|温州|龙湾
WUX|无锡|硕放
ZUH|珠海|金湾
LJG|丽江|三义
DYG|张家界|荷花
JJN|泉州|晋江
YNT|烟台|蓬莱
SWA|揭阳|潮汕
YTY|扬州|泰州
JZH|九寨沟|黄龙|九黄机场
TCZ|腾冲|驼峰
KJI|布尔津|喀纳斯
JIQ|黔江|武陵山
CQW|武隆|仙女山
HKG|香港||赤鱲角机场
TPE|台北|桃园|Taoyuan Airport
TSA|台北|松山|Songshan Airport
HND|东京|羽田|羽田,Haneda
NRT|东京|成田|Narita Airport
KIX|大阪|关西|Kansai Airport
ITM|大阪|伊丹
NGO|名古屋|中部|Centrair
CTS|札幌|新千岁
ICN|首尔|仁川|Incheon Airport
GMP|首尔|金浦|Gimpo Airport
SIN|新加坡|樟宜|樟宜,Changi
BKK|曼谷|素万那普|Suvarnabhumi
DMK|曼谷|廊曼|Don Mueang
DXB|迪拜
DWC|迪拜|阿勒马克图姆
CEB|宿务
IST|伊斯坦布尔
LHR|伦敦|希思罗|希思罗,希斯罗机场,Heathrow
LGW|伦敦|盖特威克|Gatwick
STN|伦敦|斯坦斯特德|Stansted
CDG|巴黎|戴高乐|Charles de Gaulle
ORY|巴黎|奥利|Orly Airport
AMS|阿姆斯特丹|史基浦|Schiphol
FCO|罗马|菲乌米奇诺|Fiumicino Airport
MXP|米兰|马尔彭萨|Malpensa
BSL|Basel
SVO|莫斯科|谢列梅捷沃|Sheremetyevo
KBP|基辅
JFK|纽约|肯尼迪|JFK Airport,Kennedy Airport
LGA|纽约|拉瓜迪亚|LaGuardia
EWR|纽约|纽瓦克|Newark Airport,Newark Liberty
LAX|洛杉矶
ORD|芝加哥|奥黑尔|O'Hare
MDW|芝加哥|中途|Midway Airport
IAD|华盛顿|杜勒斯|Dulles
DCA|华盛顿|里根|Reagan National
BWI|巴尔的摩
DFW|达拉斯|沃思堡
IAH|休斯敦
MCO|奥兰多
PVD|Providence
YYZ|多伦多|皮尔逊|Pearson Airport
MEX|墨西哥城
GDL|Guadalajara
PTY|Panama City
GRU|São Paulo|瓜鲁柳斯
EZE|Buenos Aires|埃塞萨
`;
