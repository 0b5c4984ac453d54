// Every hotel, rental firm and insurer here is invented.

/** Name | stars | yuan a night in a middling city | where it stands | amenities. */
export const HOTELS = `
云澜大酒店 Cloudcrest Grand|5|1080|市中心 City centre|早餐;泳池;健身房;水疗;停车场;近地铁;接送机;无障碍
栖岚度假酒店 Misthaven Resort|5|860|湖滨公园旁 By the lakeside park|早餐;泳池;水疗;亲子;停车场;湖景;安静
望庭酒店 Courtview Hotel|4|520|市中心 City centre|早餐;健身房;近地铁;洗衣房;无障碍
翼泊酒店 Wingrest Hotel|4|420|机场大道 Airport Road|早餐;接送机;停车场;健身房;泳池
榆荫小院 Elmshade Courtyard|3|340|老城区 Old town|早餐;安静;可带宠物;亲子
驿禾酒店 Waysheaf Inn|3|260|火车站旁 By the railway station|早餐;近地铁;洗衣房;停车场
眠舟快捷酒店 Napboat Express|2|168|市中心 City centre|近地铁;洗衣房
拾步青年旅舍 Tenpaces Hostel|2|108|大学城 University quarter|厨房;洗衣房;可带宠物
`;

export const AMENITIES = `
无线网 Wi-Fi;早餐 Breakfast;泳池 Pool;健身房 Gym;水疗 Spa;停车场 Parking;近地铁 Near the metro;接送机 Airport shuttle
无障碍 Step-free access;亲子 Family friendly;湖景 Lake view;海景 Sea view;安静 Quiet;洗衣房 Laundry;可带宠物 Pets allowed;厨房 Kitchen
`;

/** The cities whose resort hotel stands by the sea. */
export const SEASIDE = "三亚;海口;厦门;青岛;大连;深圳;香港;新加坡;迪拜;悉尼;洛杉矶";
export const SEAFRONT = "海滨大道 Seafront";
export const WITHOUT_METRO = "三亚;海口;桂林;张家界;大理;丽江;西宁;拉萨";

/** Id | name | sleeps | price against the cheapest room | the fewest stars of a hotel that has it. */
export const ROOMS = `
double|大床房 Double room|2|1|1
twin|双床房 Twin room|2|1.1|1
family|家庭房 Family room|4|1.65|3
`;

/** Class | model | seats | yuan a day in a middling city | features. */
export const CARS = `
economy|丰田雅力士或同级 Toyota Yaris or similar|5|128|自动挡 Automatic
economy|比亚迪海豚或同级 BYD Dolphin or similar|5|148|自动挡 Automatic;纯电动 Electric
standard|大众帕萨特或同级 Volkswagen Passat or similar|5|228|自动挡 Automatic;可加儿童座椅 Child seat on request
suv|丰田RAV4或同级 Toyota RAV4 or similar|5|318|自动挡 Automatic;四驱 Four-wheel drive
van|本田奥德赛或同级 Honda Odyssey or similar|7|438|自动挡 Automatic;可加儿童座椅 Child seat on request
luxury|宝马5系或同级 BMW 5 Series or similar|5|688|自动挡 Automatic;送车上门 Delivered to you
`;

export const RENTAL_FIRMS = "远辙租车 Farwheel Rentals;青骢出行 Dapple Drive;路弯弯租车 Bendway Cars";

/**
 * Three lines a plan. The first: code | insurer | yuan a day | the countries covered, or none for all | tags |
 * what it pays, each with its limit in yuan. Then its title and summary in Chinese, and in English.
 */
export const INSURANCE = `
DOM1|行伞保险 Wayshade Insurance|4|中国|境内 domestic|意外伤害 Accidents=200000;医疗费用 Medical costs=20000
境内旅行基础险|适合城市观光和探亲，保意外与门急诊。
Domestic essentials|For sightseeing and family visits within China: accidents and emergency treatment.

DOM2|泊宁保险 Stillharbour Assurance|9|中国|境内 domestic;亲子 family;自驾 driving|意外伤害 Accidents=500000;医疗费用 Medical costs=80000;行李丢失 Lost baggage=2000;行程取消 Cancellation=3000
境内旅行全面险|成人和儿童均可投保，另保自驾、行李和行程取消。
Domestic complete|For adults and children, adding road trips, baggage and cancellation.

ASIA|行伞保险 Wayshade Insurance|14|日本;韩国;iso:SG;泰国;马来西亚;越南;印度尼西亚;菲律宾;阿联酋;香港;澳门|境外 overseas;亚洲 Asia|意外伤害 Accidents=300000;医疗费用 Medical costs=200000;行李丢失 Lost baggage=3000
亚洲旅行险|亚洲常见目的地的医疗与行李保障，提供中文援助热线。
Asia traveller|Treatment and baggage in the most visited parts of Asia, with a helpline in Chinese and English.

WRLD|泊宁保险 Stillharbour Assurance|26||全球 worldwide;申根签证 Schengen visa;欧洲 Europe|意外伤害 Accidents=800000;医疗费用 Medical costs=500000;紧急救援 Evacuation=1000000;行李丢失 Lost baggage=5000;行程取消 Cancellation=10000
全球旅行险|高额医疗和紧急救援，可出具签证所需的英文保单。
Worldwide traveller|High limits for treatment and evacuation, with a certificate for visa applications.

SNOW|岭安保险 Ridgesafe Insurance|32||滑雪 skiing;高原 high altitude;徒步 hiking;雪山 snow mountains;户外运动 outdoor sports|意外伤害 Accidents=500000;医疗费用 Medical costs=200000;紧急救援 Evacuation=500000
滑雪与高原户外险|保雪场滑雪、海拔六千米以下的徒步和急性高原病，含直升机救援。
Ski and high-altitude sports|Piste skiing, treks below 6,000 metres and acute mountain sickness, with helicopter rescue.

DIVE|岭安保险 Ridgesafe Insurance|24||潜水 diving;冲浪 surfing;海岛 islands|意外伤害 Accidents=400000;医疗费用 Medical costs=200000;紧急救援 Evacuation=300000
海岛水上运动险|保三十米以内的休闲潜水、冲浪和帆船，含高压氧舱治疗。
Water sports|Dives to 30 metres, surfing and sailing, with recompression treatment.

DLAY|行伞保险 Wayshade Insurance|6||航班 flights;火车 trains|航班延误 Flight delay=600;行李延误 Baggage delay=500;航空意外 Air accidents=1000000
航班延误险|航班或火车晚点满三小时即赔，错过转机也在保障之内。
Delay protection|Pays when a flight or train is three hours late, or a connection is missed.

SENR|泊宁保险 Stillharbour Assurance|22||老人 seniors;慢性病 chronic illness|意外伤害 Accidents=200000;医疗费用 Medical costs=150000;紧急救援 Evacuation=300000
长者旅行险|六十至八十五岁可投保，保骨折和慢性病急性发作，含亲属探望费用。
Senior traveller|For ages 60 to 85: fractures, flare-ups of existing conditions and a relative's journey to the bedside.
`;
