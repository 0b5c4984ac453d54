/**
 * Famous destinations and business districts that are not cities. Id, kind, Chinese name, English name, what it lies in (a country and a
 * name, or an id), latitude, longitude, aliases.
 */
export const DESTINATIONS = `
1|sight|故宫|Forbidden City|CN 北京|39.92|116.39|紫禁城,故宫博物院
2|sight|长城|Great Wall|CN 北京|40.36|116.01|八达岭,八达岭长城,Badaling,Great Wall of China
3|sight|颐和园|Summer Palace|CN 北京|40.00|116.27
4|sight|天安门|Tiananmen|CN 北京|39.91|116.39|天安门广场,Tiananmen Square
5|sight|天坛|Temple of Heaven|CN 北京|39.88|116.41
6|sight|外滩|The Bund|CN 上海|31.24|121.49
7|sight|上海迪士尼|Shanghai Disneyland|CN 上海|31.14|121.66|上海迪士尼乐园
8|sight|西湖|West Lake|CN 杭州|30.25|120.14
9|sight|千岛湖|Qiandao Lake|CN 淳安|29.60|119.02
10|sight|乌镇|Wuzhen|CN 桐乡|30.74|120.49
11|sight|周庄|Zhouzhuang|CN 昆山|31.12|120.85
12|sight|普陀山|Mount Putuo|CN 舟山|30.00|122.39|Putuoshan
13|sight|黄山|Mount Huang|CN 黄山|30.13|118.17|黄山风景区,Yellow Mountain,Yellow Mountains
14|sight|九华山|Mount Jiuhua|CN 池州|30.48|117.80
15|sight|泰山|Mount Tai|CN 泰安|36.26|117.10
16|sight|华山|Mount Hua|CN 华阴|34.48|110.08|Huashan
17|sight|兵马俑|Terracotta Army|CN 西安|34.38|109.27|Terracotta Warriors
18|sight|少林寺|Shaolin Temple|CN 登封|34.51|112.94|嵩山
19|sight|五台山|Mount Wutai|CN 忻州|39.01|113.59
20|sight|武当山|Wudang Mountains|CN 十堰|32.40|111.00
21|sight|三峡|Three Gorges|CN 宜昌|30.82|111.00|长江三峡
22|sight|凤凰古城|Fenghuang Ancient Town|CN 凤凰|27.95|109.60
23|sight|鼓浪屿|Gulangyu|CN 厦门|24.45|118.07
24|sight|长白山|Changbai Mountain|CN 延边|42.01|128.06|Changbaishan
25|sight|九寨沟|Jiuzhaigou|CN 九寨沟|33.20|103.90|九寨,Jiuzhai Valley
26|sight|峨眉山|Mount Emei|CN 峨眉山|29.52|103.33|峨眉
27|sight|青城山|Mount Qingcheng|CN 都江堰|30.90|103.57
28|sight|四姑娘山|Mount Siguniang|CN 小金|31.00|102.85
29|sight|稻城亚丁|Yading|CN 稻城|28.45|100.35
30|sight|玉龙雪山|Jade Dragon Snow Mountain|CN 丽江|27.10|100.18
31|sight|梅里雪山|Meili Snow Mountain|CN 德钦|28.44|98.68
32|sight|泸沽湖|Lugu Lake|CN 丽江|27.71|100.78
33|sight|洱海|Erhai Lake|CN 大理|25.78|100.18
34|sight|黄果树瀑布|Huangguoshu Waterfall|CN 安顺|25.99|105.67|黄果树
35|sight|漓江|Li River|CN 桂林|25.00|110.45
36|sight|涠洲岛|Weizhou Island|CN 北海|21.04|109.11
37|sight|亚龙湾|Yalong Bay|CN 三亚|18.23|109.64
38|sight|青海湖|Qinghai Lake|CN 青海|36.89|100.18
39|sight|莫高窟|Mogao Caves|CN 敦煌|40.04|94.81
40|sight|布达拉宫|Potala Palace|CN 拉萨|29.66|91.12
41|sight|珠穆朗玛峰|Mount Everest|CN 定日|27.99|86.93|珠峰,Everest
42|sight|喀纳斯|Kanas|CN 布尔津|48.70|87.02
43|sight|日月潭|Sun Moon Lake|iso:TW|23.86|120.92
44|sight|阿里山|Alishan|iso:TW|23.51|120.80
45|region|普吉岛|Phuket Island|iso:TH|7.95|98.34
46|region|苏梅岛|Koh Samui|iso:TH|9.51|100.01|Samui
47|region|巴厘岛|Bali|iso:ID|-8.41|115.19|峇里岛
48|region|北海道|Hokkaido|iso:JP|43.06|141.35
49|sight|富士山|Mount Fuji|iso:JP|35.36|138.73
50|sight|箱根|Hakone|iso:JP|35.23|139.11
51|region|济州岛|Jeju Island|iso:KR|33.49|126.53
52|region|长滩岛|Boracay|iso:PH|11.97|121.92
53|region|沙巴|Sabah|iso:MY|5.98|116.07
54|region|槟城|Penang|iso:MY|5.41|100.33
55|region|兰卡威|Langkawi|iso:MY|6.35|99.80
56|region|富国岛|Phu Quoc Island|iso:VN|10.23|103.97
57|sight|下龙湾|Ha Long Bay|iso:VN|20.91|107.18
58|sight|吴哥窟|Angkor Wat|KH Siem Reap|13.41|103.87
59|region|圣托里尼|Santorini|iso:GR|36.42|25.43
60|region|西西里|Sicily|iso:IT|38.12|13.36|西西里岛
61|region|托斯卡纳|Tuscany|iso:IT|43.77|11.25
62|region|普罗旺斯|Provence|iso:FR|43.53|5.45
63|region|马略卡|Mallorca|iso:ES|39.57|2.65|Majorca
64|sight|少女峰|Jungfrau|iso:CH|46.54|7.96
65|sight|大峡谷|Grand Canyon|iso:US-AZ|36.06|-112.14
66|sight|黄石公园|Yellowstone|iso:US-WY|44.60|-110.50|黄石国家公园
67|sight|优胜美地|Yosemite|iso:US-CA|37.75|-119.59
68|sight|太浩湖|Lake Tahoe|iso:US-CA|39.09|-120.04|Tahoe
69|region|毛伊岛|Maui|iso:US-HI|20.80|-156.33
70|sight|班夫|Banff|iso:CA-AB|51.18|-115.57
71|sight|大堡礁|Great Barrier Reef|iso:AU-QLD|-16.75|145.98
72|sight|马丘比丘|Machu Picchu|iso:PE|-13.16|-72.55
73|region|果阿|Goa|iso:IN|15.49|73.83
74|region|塞班岛|Saipan Island|iso:MP|15.19|145.75|塞班
75|sight|皇后镇|Queenstown|iso:NZ|-45.03|168.66
76|sight|因特拉肯|Interlaken|iso:CH|46.69|7.86
77|sight|采尔马特|Zermatt|iso:CH|46.02|7.75
78|sight|神农架|Shennongjia|CN 神农架|31.47|110.40
79|sight|庐山|Mount Lu|CN 庐山|29.57|115.98
80|sight|陆家嘴|Lujiazui|CN 上海|31.24|121.50
81|sight|徐家汇|Xujiahui|CN 上海|31.19|121.44
82|sight|静安寺|Jing'an Temple|CN 上海|31.22|121.45
83|sight|张江|Zhangjiang|CN 上海|31.20|121.59
84|sight|国贸|Guomao|CN 北京|39.91|116.46
85|sight|中关村|Zhongguancun|CN 北京|39.98|116.32
86|sight|望京|Wangjing|CN 北京|40.00|116.47
87|sight|三里屯|Sanlitun|CN 北京|39.94|116.45
88|sight|王府井|Wangfujing|CN 北京|39.91|116.41
89|sight|珠江新城|Zhujiang New Town|CN 广州|23.12|113.32
90|sight|琶洲|Pazhou|CN 广州|23.10|113.37
91|sight|华强北|Huaqiangbei|CN 深圳|22.55|114.09
92|sight|前海|Qianhai|CN 深圳|22.53|113.90
93|sight|春熙路|Chunxi Road|CN 成都|30.66|104.08
94|sight|解放碑|Jiefangbei|CN 重庆|29.56|106.58
95|sight|光谷|Optics Valley|CN 武汉|30.51|114.40
96|sight|钱江新城|Qianjiang New Town|CN 杭州|30.25|120.21
`;
