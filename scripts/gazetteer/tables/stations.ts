/**
 * China's main railway stations. The city, then its stations: a direction, "站" for the one that bears the city's
 * name, or "Chinese name=English name". An id counts from the left, so add new stations on the right.
 */
export const STATIONS = `
北京|南|西|站|北|北京朝阳=Beijing Chaoyang|北京丰台=Beijing Fengtai|清河站=Qinghe Station
上海|上海虹桥=Shanghai Hongqiao|站|南|西|上海松江=Shanghai Songjiang
广州|南|东|站|北|广州白云=Guangzhou Baiyun
深圳|北|站|东|福田站=Futian Station
天津|西|站|南
重庆|北|西|东|沙坪坝站=Shapingba Station
成都|东|南|西|站
武汉|站|汉口=Hankou|武昌=Wuchang|东
西安|北|站
杭州|东|站|西|南
南京|南|站
郑州|东|站
长沙|南|站
苏州|北|站|苏州园区=Suzhou Industrial Park
沈阳|北|站|南
青岛|北|站
济南|西|站|东
哈尔滨|西|站|东
长春|西|站
大连|北|站
合肥|南|站
昆明|南|站
太原|南|站
南宁|东|站
福州|南|站
厦门|北|站
南昌|西|站|东
贵阳|北|东|站
石家庄|站|东
兰州|西|站
乌鲁木齐|站|南
呼和浩特|东|站
银川|站
西宁|站
拉萨|站
海口|东|站
三亚|站
宁波|站
温州|南|北
无锡|东|站
常州|北|站
徐州|东|站
南通|西|站
扬州|东|站
镇江|南|站
盐城|站
淮安|东
连云港|站
绍兴|北
嘉兴|南
金华|站
台州|西|站
湖州|站
义乌|站
昆山|南
东莞|虎门站=Humen Station|南|站
佛山|西
珠海|站
惠州|南|北
中山|站|北
汕头|站
潮州|潮汕站=Chaoshan Station
湛江|西
泉州|站
烟台|南|站
潍坊|北|站
临沂|北
淄博|站|北
泰安|站
曲阜|东
威海|站
唐山|站
保定|东
邯郸|东
秦皇岛|站
洛阳|洛阳龙门=Luoyang Longmen|站
开封|北
南阳|东
宜昌|东
襄阳|东
株洲|西
衡阳|东
岳阳|东
张家界|西
芜湖|站
黄山|北
赣州|西
桂林|北|西|站
柳州|站
遵义|站
绵阳|站
大理|站
丽江|站
大同|南
包头|站
宝鸡|南
吉林|站
香港|香港西九龙=Hong Kong West Kowloon
`;
