// What destinations are good for, and when. A model wrote it from general knowledge, and its temperatures are rough.

/**
 * A place: name | fame, from 1 to 3 | its best months | its wet months | each month's usual high, in °C | "high" if
 * the air is thin. Then a line for each draw: the wishes that it meets, with "@" and its months if it has a season,
 * and its words in Chinese and in English. A draw with no months is true all year.
 */
export const DESTINATIONS = `
北京|3|4-5,9-10|7-8|2 6 13 21 27 31 32 31 26 19 10 4
history,elders 故宫和长城|the Forbidden City and the Great Wall
old_town,food 胡同和烤鸭|hutong lanes and roast duck
kids 环球影城|Universal Studios
leaves@10-11 香山红叶|red leaves in the Fragrant Hills

上海|3|3-5,10-11|6-7|8 10 15 21 26 28 33 32 28 23 17 11
nightlife,shopping,romance 外滩夜景和南京路|the Bund at night and Nanjing Road
kids 迪士尼乐园|Disneyland
food 小笼包和本帮菜|soup dumplings and Shanghainese cooking

广州|2|10-3|5-8|19 20 23 27 30 32 33 33 32 29 25 21
food,elders 早茶和西关老街|dim sum and the old streets of Xiguan
kids 长隆野生动物世界|the Chimelong safari park
nightlife 珠江夜游|night cruises on the Pearl River

深圳|1|10-3|5-9|20 21 23 27 30 31 32 32 32 29 26 22
kids,shopping 主题乐园和商场|theme parks and malls
beach@4-10 大鹏半岛的海滩|the beaches of the Dapeng peninsula

成都|3|3-6,9-11|7-8|9 12 17 23 27 29 30 30 26 21 16 11
kids 大熊猫基地|the giant panda base
food,nightlife 火锅和川菜|hotpot and Sichuan cooking
elders,history 老茶馆和都江堰|old teahouses and the Dujiangyan waterworks

杭州|3|3-5,9-11|6-6|8 11 16 22 27 29 34 33 28 23 17 11
scenery,elders,romance 西湖|West Lake
quiet,history 龙井茶园和灵隐寺|the Longjing tea hills and Lingyin Temple
flowers@3-4 湖边的桃花和郁金香|peach blossom and tulips by the lake

南京|2|3-5,10-11|6-7|7 10 15 22 27 29 32 32 28 23 16 10
history,elders 明孝陵和明城墙|the Ming tomb and city wall
food,old_town 秦淮河边的老街和小吃|old streets and snacks by the Qinhuai River
flowers@2-3 梅花山的梅花|plum blossom on Plum Blossom Hill
leaves@11-11 栖霞山的枫叶|the maples of Qixia Mountain

重庆|3|3-5,10-11|5-7|10 13 18 24 27 30 34 34 29 22 17 12
food,nightlife 火锅和洪崖洞夜景|hotpot and the lights of Hongyadong
old_town 磁器口古镇|Ciqikou old town

西安|3|3-5,9-11||5 9 15 22 27 32 33 31 26 20 12 6
history,kids,old_town 兵马俑和古城墙|the Terracotta Army and the city wall
food 回民街的小吃|street food in the Muslim Quarter
mountains@4-10 华山|Mount Hua

武汉|1|3-5,10-11|6-7|8 11 16 23 27 30 33 33 29 23 17 11
flowers,scenery@3-3 东湖的樱花|cherry blossom by East Lake
history,food 黄鹤楼和热干面|Yellow Crane Tower and hot dry noodles

长沙|2|3-5,9-11|4-6|9 11 16 23 27 30 34 33 28 23 17 11
food,nightlife 湘菜和夜市|Hunan cooking and night markets
history 岳麓书院和马王堆文物|Yuelu Academy and the Mawangdui treasures

郑州|1|4-5,9-10||6 10 16 23 28 32 32 31 27 22 14 8
history,mountains 少林寺和嵩山|Shaolin Temple and Mount Song

昆明|2|1-12|6-8|16 18 22 24 25 25 25 25 23 21 18 16
scenery,elders,quiet 滇池和石林|Dianchi Lake and the Stone Forest
kids@11-3 翠湖的红嘴鸥|the wintering gulls of Green Lake
food 过桥米线|crossing-the-bridge noodles
flowers@2-5 樱花和蓝花楹|cherry blossom, and then jacarandas

天津|1|4-5,9-10||2 6 13 21 27 31 32 31 27 20 11 4
history,elders,food 五大道的洋楼和传统小吃|the villas of the Five Avenues and old-style snacks

苏州|3|3-5,9-11|6-7|8 10 15 21 26 29 33 32 28 23 17 11
elders,history,quiet,scenery 古典园林|classical gardens
old_town,romance 平江路和周边的水乡古镇|Pingjiang Road and the canal towns nearby
leaves@11-11 天平山的红枫|the maples of Tianping Hill

青岛|2|5-10|7-8|3 5 10 15 21 24 28 29 26 20 13 6
beach,kids@7-9 海水浴场|bathing beaches
food,romance,old_town 老城的红瓦洋房、海鲜和啤酒|a red-roofed old town, seafood and beer
mountains@4-11 崂山|Mount Lao

厦门|3|3-5,10-12|5-8|17 18 20 24 28 30 32 32 31 28 24 20
old_town,romance,quiet,elders 鼓浪屿|the car-free island of Gulangyu
beach,kids@4-11 环岛路的沙滩|the beaches along the island ring road
food 海鲜和沙茶面|seafood and satay noodles

济南|1|4-5,9-10|7-8|4 8 14 22 27 32 32 31 27 21 13 6
scenery,elders 趵突泉和大明湖|Baotu Spring and Daming Lake
mountains@4-11 不远处的泰山|Mount Tai nearby

合肥|1|3-5,9-11|6-7|7 10 15 22 27 30 32 32 28 23 16 9
old_town,quiet 三河古镇和巢湖|Sanhe old town and Lake Chao

福州|1|10-4|5-6|16 17 19 24 28 31 34 34 31 27 23 18
old_town,history,elders,food 三坊七巷和闽菜|the Three Lanes and Seven Alleys, and Fujian cooking

南昌|1|3-5,9-11|4-6|9 12 16 23 27 30 34 33 29 24 18 12
history 滕王阁|Tengwang Pavilion
mountains@4-10 不远处的庐山|Mount Lu nearby

宁波|1|3-5,9-11|6-6|9 11 16 22 26 29 34 33 28 24 18 12
history,quiet,elders 天一阁和东钱湖|the Tianyi library and Dongqian Lake
food 东海海鲜|East China Sea seafood

石家庄|1|4-5,9-10||4 8 15 22 28 32 32 31 27 21 12 5
old_town,history,quiet 正定古城|the walled town of Zhengding

太原|1|5-10||2 6 13 20 26 29 30 28 24 18 10 3
history,old_town 晋祠和不远处的平遥古城|Jinci Temple, and the walled town of Pingyao nearby
food 山西面食|Shanxi noodles

沈阳|1|5-6,9-10|7-8|-5 0 7 17 24 28 29 29 24 16 6 -2
history 沈阳故宫|the Mukden Palace
snow@12-2 棋盘山的雪场|the ski slopes of Qipanshan

大连|2|5-10||0 2 8 15 21 24 27 28 24 18 10 3
beach@7-9 金石滩|Golden Pebble Beach
scenery,kids,food 滨海路、海洋公园和海鲜|a coast road, ocean parks and seafood

长春|1|6-9,12-2|7-8|-10 -4 4 15 22 27 28 27 22 14 2 -7
snow@12-2 净月潭的滑雪和雪雕|skiing and snow sculpture at Jingyuetan
history,quiet 伪满皇宫和净月潭森林|the last emperor's palace and the Jingyuetan forest

哈尔滨|3|12-2,6-8||-12 -7 3 14 22 27 28 27 21 12 0 -10
snow,kids@12-2 冰雪大世界和滑雪|the ice festival and skiing
history,food 中央大街和索菲亚教堂|Central Street and Saint Sophia

贵阳|2|5-10|6-7|8 11 16 21 24 26 28 28 25 20 16 10
scenery,mountains 喀斯特山水和黄果树瀑布|karst hills and Huangguoshu Falls
old_town,food 青岩古镇和酸汤鱼|Qingyan old town and sour fish soup

南宁|1|10-4|6-8|17 19 22 27 31 32 33 33 32 29 24 19
food,scenery 夜市和青秀山|night markets and Qingxiu Hill

桂林|3|4-5,9-11|5-6|12 14 17 24 28 31 33 33 31 26 21 15
scenery,mountains,elders,kids 漓江两岸的峰林|the karst peaks along the Li River
quiet,old_town,romance 阳朔的田园和古村|the countryside and old villages of Yangshuo

张家界|3|4-6,9-11|5-7|9 12 17 23 27 30 33 33 29 23 17 12
mountains,scenery 武陵源的石柱和天门山|the stone pillars of Wulingyuan and Tianmen Mountain

大理|3|3-5,9-11|7-8|16 18 20 23 25 25 25 25 24 22 19 16
scenery,quiet,romance,mountains 苍山和洱海|the Cang mountains and Erhai Lake
old_town,elders 大理古城和喜洲|the old towns of Dali and Xizhou

丽江|3|3-5,9-11|7-8|14 15 18 21 24 25 24 23 22 20 17 14
old_town,romance,nightlife 丽江古城|Lijiang's old town
mountains,scenery 玉龙雪山|Jade Dragon Snow Mountain
snow@12-3 玉龙雪山上的积雪|snow high on Jade Dragon Snow Mountain

海口|1|11-4|6-10|21 23 26 30 32 33 33 32 31 29 26 22
beach@3-11 假日海滩|Holiday Beach
old_town,elders,quiet,food 骑楼老街和海南小吃|arcaded old streets and Hainan snacks

三亚|3|11-4|7-10|26 27 29 31 32 32 32 32 31 30 29 27
beach,romance,elders 亚龙湾的沙滩|the sands of Yalong Bay
kids 水世界和水族馆|water parks and an aquarium

兰州|1|5-10||2 7 14 21 25 29 30 29 24 18 10 3
food,history 牛肉面和黄河铁桥|beef noodles and the old Yellow River bridge

西宁|2|6-9||2 5 11 17 20 23 25 24 20 15 8 3|high
scenery@5-10 青海湖|Qinghai Lake
history 塔尔寺|Kumbum Monastery
flowers@7-7 湖边的油菜花|rapeseed in flower by the lake

乌鲁木齐|2|6-10||-8 -5 4 18 24 29 31 30 24 15 3 -5
mountains,scenery 天山天池|Heavenly Lake in the Tian Shan
snow@12-3 南山的滑雪场|the ski slopes of Nanshan
food 烤肉和大巴扎|kebabs and the Grand Bazaar

拉萨|3|5-10||8 10 13 17 21 24 23 22 21 17 13 9|high
history,old_town 布达拉宫和八廓街|the Potala Palace and the Barkhor
mountains,scenery 雪山和高原湖泊|snow peaks and high lakes

黄山|3|4-5,9-11|5-6|10 12 17 23 27 30 33 33 29 24 18 12
mountains,scenery 黄山的奇峰和云海|granite peaks above the clouds
old_town,quiet 宏村和西递|the old villages of Hongcun and Xidi

洛阳|2|4-5,9-10||6 10 16 23 28 32 32 31 27 21 14 8
history,elders 龙门石窟|the Longmen Grottoes
flowers,scenery@4-4 盛开的牡丹|peonies in bloom

扬州|2|3-5,9-11|6-7|7 10 15 21 27 29 32 31 28 23 16 9
elders,quiet,scenery,food,old_town 瘦西湖、东关街和早茶|Slender West Lake, Dongguan Street and morning tea

绍兴|1|3-5,9-11|6-6|9 11 16 22 27 29 34 33 28 23 17 11
old_town,quiet,history,elders 水乡老街和鲁迅故里|canal streets and Lu Xun's old home

泉州|2|10-4|5-8|17 18 20 25 28 31 33 33 31 28 24 19
old_town,history,food,quiet 开元寺、西街和闽南小吃|Kaiyuan Temple, West Street and Hokkien snacks

珠海|2|10-4|5-9|19 20 22 26 30 31 32 32 31 29 25 20
kids 长隆海洋王国|Chimelong Ocean Kingdom
beach,quiet@4-10 海岛和沙滩|islands and beaches

北海|2|10-5|6-9|18 20 23 27 31 32 32 32 31 29 25 21
beach,quiet,elders@3-11 银滩和涠洲岛|Silver Beach and Weizhou Island
food,old_town 老街和海鲜|an old street and seafood

威海|2|5-10||2 4 9 16 22 25 28 28 24 19 12 5
beach,kids@7-9 干净的海水浴场|clean bathing beaches
quiet,food 安静的海岸和海鲜|a quiet coast and seafood

西双版纳|2|11-4|6-9|26 29 32 33 32 31 30 31 31 29 27 24
scenery,kids,elders 热带雨林和野象谷|rainforest and Wild Elephant Valley
food,nightlife 傣味和星光夜市|Dai cooking and a night market

敦煌|2|5-10||0 6 14 22 28 32 34 32 27 19 9 1
history,scenery 莫高窟和鸣沙山|the Mogao Caves and the singing dunes

呼伦贝尔|2|6-9||-20 -14 -4 10 19 25 27 25 18 8 -6 -17
scenery,quiet,kids@6-9 大草原|open grassland
snow@11-3 雪原|snowfields

香港|3|10-3|5-9|19 19 22 26 29 31 32 31 31 28 25 20
shopping,nightlife,food 维港夜景、购物和茶餐厅|the harbour at night, shopping and dim sum
kids 迪士尼和海洋公园|Disneyland and Ocean Park

澳门|2|10-3|5-9|18 19 21 25 29 31 32 31 31 28 24 20
old_town,food,history,elders 大三巴和葡式小吃|the ruins of St Paul's and Macanese food
nightlife 路氹的演出|the shows of Cotai

台北|2|10-4|6-9|19 20 23 26 30 33 35 34 32 28 25 21
food,nightlife 夜市|night markets
history,old_town 故宫博物院和九份|the Palace Museum and Jiufen

东京|3|3-5,10-11|6-6,9-9|10 11 14 19 24 26 30 31 28 22 17 12
food,shopping,nightlife 寿司、拉面和涩谷街头|sushi, ramen and the streets of Shibuya
kids 迪士尼度假区|the Disney resort
history 浅草寺|Senso-ji temple
flowers@3-4 三月底到四月初的樱花|cherry blossom from late March to early April

大阪|3|3-5,10-11|6-7|10 11 14 20 25 28 32 34 30 24 18 12
food,nightlife,shopping 道顿堀的小吃|street food in Dotonbori
kids 环球影城|Universal Studios
history,old_town 不远处的京都和奈良|Kyoto and Nara nearby

京都|3|3-5,10-11|6-7|9 10 14 20 25 28 32 34 29 23 17 12
history,old_town,romance,elders,quiet 古寺、庭园和祇园|temples, gardens and the lanes of Gion
flowers@3-4 三月底到四月初的樱花|cherry blossom from late March to early April
leaves@11-11 寺院里的红叶|maples in the temple gardens

札幌|2|12-2,6-9||0 0 5 12 18 22 25 26 23 16 9 2
snow@12-3 粉雪和滑雪场|powder snow and ski resorts
food,scenery 海鲜和北海道的原野|seafood and Hokkaido's open country

首尔|2|4-5,9-10|7-8|2 5 11 18 24 28 29 30 26 20 12 4
shopping,food,nightlife 明洞、烤肉和弘大的夜晚|Myeongdong, barbecue and nights in Hongdae
history,old_town 景福宫和北村|Gyeongbok Palace and Bukchon
snow@12-2 近郊的滑雪场|ski resorts within a day trip

釜山|1|4-6,9-10|7-8|8 10 14 18 22 25 28 30 26 22 16 10
beach@7-9 海云台海滩|Haeundae Beach
food 札嘎其海鲜市场|the Jagalchi fish market

济州|2|4-6,9-10|7-8|8 10 14 18 22 25 29 30 26 22 16 11
scenery,mountains,quiet,romance 汉拿山和火山海岸|Mount Halla and a volcanic coast
beach@7-9 白沙滩|white beaches

新加坡|3|2-9|11-12|30 31 32 32 32 32 31 31 31 32 31 30
kids,elders 动物园、圣淘沙和滨海湾花园|the zoo, Sentosa and Gardens by the Bay
food,shopping 熟食中心和乌节路|hawker centres and Orchard Road
beach 圣淘沙的沙滩|Sentosa's beaches

曼谷|3|11-2|5-10|32 33 34 35 34 34 33 33 33 33 32 32
history 大皇宫和卧佛寺|the Grand Palace and Wat Pho
food,nightlife,shopping 街头小吃和夜市|street food and night markets

清迈|2|11-2|6-9|30 33 35 37 35 33 32 31 32 31 30 29
old_town,quiet,history,food,elders 古城的寺庙和集市|the old city's temples and markets
mountains 素贴山|Doi Suthep

普吉|3|11-4|5-10|33 34 34 34 33 32 32 32 31 31 32 32
beach,kids,romance 安达曼海的沙滩和海岛|Andaman beaches and islands
nightlife 芭东的夜生活|nights out in Patong

吉隆坡|2|1-2,6-8|10-12|32 33 33 33 33 33 32 32 32 32 32 32
food,shopping 双子塔和亚罗街夜市|the Petronas Towers and the food stalls of Jalan Alor

亚庇|2|1-4|9-12|30 31 32 32 32 32 32 32 32 31 31 31
beach,kids,quiet 近海的小岛和日落|offshore islands and sunsets
mountains 京那巴鲁山|Mount Kinabalu

Denpasar|3|5-9|12-2|31 31 31 32 31 30 30 30 30 31 32 31
beach,romance,kids 巴厘岛的海滩|Bali's beaches
scenery,quiet 乌布的梯田和神庙|the rice terraces and temples of Ubud

河内|2|10-4|6-9|20 21 23 28 32 33 33 33 32 30 26 22
old_town,food 三十六行街和河粉|the Old Quarter and pho
scenery 不远处的下龙湾|Ha Long Bay within a day trip

岘港|2|2-8|9-12|25 26 28 31 33 34 34 34 32 30 27 25
beach,kids@2-9 美溪海滩|My Khe Beach
old_town,romance 不远处的会安古城|the old town of Hoi An nearby

胡志明市|2|12-3|5-10|32 33 34 35 34 33 32 32 32 31 32 31
food,nightlife,history 街头小吃和法式老建筑|street food and French colonial buildings

暹粒|2|11-2|6-10|32 34 35 36 35 34 33 32 32 31 31 31
history 吴哥窟|the temples of Angkor

马累|3|12-4|5-10|30 31 31 32 31 31 31 30 30 30 30 30
beach,romance,quiet 马尔代夫的环礁|the atolls of the Maldives

加德满都|2|3-4,10-11|6-9|19 21 25 28 29 29 28 29 28 27 23 20
mountains,history,old_town 喜马拉雅山景和杜巴广场|Himalayan views and the Durbar squares

迪拜|2|11-3||24 26 29 33 38 40 41 41 39 35 31 26
shopping,kids 哈利法塔、商场和沙漠|the Burj Khalifa, malls and the desert
beach@10-4 朱美拉海滩|Jumeirah Beach

伊斯坦布尔|3|4-6,9-10||9 10 12 17 22 27 29 30 26 21 15 11
history,old_town,food,shopping 圣索菲亚和大巴扎|Hagia Sophia and the Grand Bazaar

开罗|2|10-4||19 21 24 28 32 34 35 35 33 30 25 21
history 金字塔|the pyramids

马拉喀什|2|3-5,9-11||19 20 24 26 29 34 38 37 32 28 23 20
old_town,shopping,food 老城和集市|the medina and its souks

开普敦|2|11-3|6-8|27 27 26 23 21 19 18 18 20 22 24 26
scenery,mountains 桌山和好望角|Table Mountain and the Cape
beach@11-3 坎普斯湾|Camps Bay

伦敦|3|5-9||8 9 12 15 18 22 24 23 20 16 11 9
history,kids,elders 大英博物馆和伦敦塔|the British Museum and the Tower
nightlife,shopping 西区的剧院和商店|West End theatres and shops

爱丁堡|2|5-9||7 8 10 12 15 17 19 19 17 13 10 7
old_town,history,scenery 城堡和老城|the castle and the Old Town

巴黎|3|4-6,9-10||8 9 13 17 20 23 26 26 22 17 11 8
history,romance 卢浮宫和塞纳河|the Louvre and the Seine
food,shopping 小酒馆和精品店|bistros and boutiques
kids 迪士尼乐园|Disneyland

尼斯|2|5-10||13 14 15 17 21 25 28 28 25 21 17 14
beach@6-9 蔚蓝海岸的海滩|Riviera beaches
old_town,romance,elders 老城和海滨大道|the old town and the promenade

里昂|1|4-10||7 9 14 17 21 26 28 28 23 18 11 8
food,old_town 传统小馆和老城|bouchons and the old town

法兰克福|1|5-9||5 7 11 17 20 24 26 26 21 15 9 5
old_town,scenery 罗马广场和不远处的莱茵河谷|the Römerberg, and the Rhine valley nearby

柏林|2|5-9||3 5 9 15 20 23 25 25 20 14 8 4
history,nightlife 博物馆岛和夜店|Museum Island and clubs

慕尼黑|2|5-10||4 6 11 15 20 23 25 25 20 14 8 5
old_town,food,mountains 老城、啤酒馆和不远处的阿尔卑斯山|the old town, beer halls and the Alps nearby
snow@12-3 一日可达的滑雪场|ski slopes within a day trip

阿姆斯特丹|2|4-9||6 7 10 14 18 20 22 22 19 15 10 7
old_town,history,romance,nightlife 运河和博物馆|canals and museums
flowers@4-4 郁金香花田|tulip fields

苏黎世|2|6-9,12-2||4 6 11 15 19 23 25 24 20 14 8 4
mountains,scenery,quiet 湖泊和不远处的阿尔卑斯山|a lake, and the Alps nearby
snow@12-3 一日可达的滑雪场|ski slopes within a day trip

维也纳|2|4-6,9-10||4 6 11 17 21 25 27 27 21 15 9 4
history,elders,romance 宫殿、音乐会和咖啡馆|palaces, concerts and coffee houses

布拉格|2|4-6,9-10||3 5 9 15 20 23 25 25 20 14 7 3
old_town,history,romance 老城广场和查理大桥|Old Town Square and Charles Bridge

罗马|3|4-6,9-10||13 14 17 20 24 29 32 32 27 23 17 14
history,old_town,food,romance 斗兽场、梵蒂冈和街角餐馆|the Colosseum, the Vatican and trattorias

佛罗伦萨|3|4-6,9-10||11 13 16 20 25 29 33 33 27 22 16 11
history,old_town,food,romance 文艺复兴的艺术和托斯卡纳菜|Renaissance art and Tuscan cooking

威尼斯|3|4-6,9-10||7 9 13 17 22 26 29 28 24 18 12 8
old_town,romance,history 运河和圣马可广场|canals and St Mark's Square

巴塞罗那|3|4-6,9-10||14 15 17 19 22 26 29 29 26 22 17 15
history,food,nightlife,old_town 高迪的建筑、哥特区和小吃|Gaudí's buildings, the Gothic Quarter and tapas
beach@6-9 城边的海滩|city beaches

马德里|2|4-6,9-10||10 12 16 18 23 29 33 32 27 20 14 10
history,food,nightlife 普拉多博物馆和小吃酒馆|the Prado and tapas bars

塞维利亚|2|3-5,10-11||16 18 22 24 28 33 36 36 32 26 20 17
old_town,history,romance 王宫和弗拉门戈|the Alcázar and flamenco

里斯本|2|4-10||15 16 19 20 23 26 28 29 27 23 18 16
old_town,food,romance 老电车和阿尔法玛老城|old trams and the lanes of Alfama
beach@6-9 卡斯凯什的海滩|the beaches of Cascais

雅典|2|4-6,9-10||13 14 17 21 26 31 34 34 29 24 19 15
history,old_town 卫城和普拉卡|the Acropolis and Plaka
beach@6-9 近郊的海滩|beaches along the coast

雷克雅未克|2|6-8||3 3 4 7 10 13 15 14 11 8 5 3
scenery,quiet 瀑布、间歇泉和温泉|waterfalls, geysers and hot springs
snow@12-3 冰川和雪原|glaciers and snowfields

纽约|3|4-6,9-11||4 6 10 17 22 27 29 29 25 18 12 7
nightlife,shopping,food 百老汇和第五大道|Broadway and Fifth Avenue
history,kids 博物馆和中央公园|museums and Central Park

Washington|2|4-5,9-10||7 9 14 20 25 30 32 31 27 21 15 9
history,kids,elders 纪念碑和免费的博物馆|monuments and free museums

洛杉矶|2|3-11||20 20 21 22 23 25 28 29 28 26 23 20
kids 迪士尼和环球影城|Disneyland and Universal Studios
beach@5-10 圣莫尼卡海滩|Santa Monica beach

旧金山|2|5-10|12-2|14 16 17 17 18 19 19 20 21 21 18 14
scenery,food,romance 金门大桥和海湾|the Golden Gate and the bay

拉斯维加斯|2|3-5,10-11||15 17 22 26 31 37 40 39 35 27 19 14
nightlife 大道上的演出|the shows on the Strip
scenery 一日可达的大峡谷|the Grand Canyon within a day trip

迈阿密|2|11-4|6-9|24 26 27 29 31 32 33 33 32 30 27 26
beach,nightlife 南海滩|South Beach

奥兰多|2|10-4|6-9|22 24 26 29 31 33 33 33 32 29 26 23
kids 迪士尼世界和环球影城|Disney World and Universal

檀香山|3|1-12||27 27 27 28 29 31 31 32 31 30 29 28
beach,romance,kids,scenery,elders 威基基海滩和钻石山|Waikiki and Diamond Head

温哥华|2|6-9|11-2|7 8 10 13 17 20 22 22 19 14 9 6
scenery,mountains 海湾、森林和群山|sea, forest and mountains
snow@12-3 不远处的惠斯勒雪场|skiing at Whistler nearby

坎昆|2|12-4|6-10|28 29 30 31 32 33 33 33 33 31 30 28
beach,nightlife,kids 加勒比海滩|Caribbean beaches
history 玛雅遗址|Maya ruins

悉尼|3|10-4||26 26 25 23 20 18 18 19 21 23 24 26
scenery,kids,elders 歌剧院和海港|the Opera House and the harbour
beach@10-4 邦迪海滩|Bondi Beach

墨尔本|2|10-4||27 27 24 21 17 15 14 15 18 20 23 25
food,scenery 咖啡馆和大洋路|cafés and the Great Ocean Road

Auckland|2|11-4|6-8|24 24 23 21 18 16 15 15 17 18 20 22
scenery,quiet 海港、火山和海岛|harbours, volcanoes and islands
`;

/** Well-trodden routes, a country's best first: each city in order, with the days that it deserves. */
export const CIRCUITS = `
北京 4;西安 2;上海 3
北京 4;西安 2;成都 3;上海 3
北京 4;西安 2;桂林 3;上海 3
上海 3;苏州 2;杭州 2
成都 3;重庆 2;张家界 3
昆明 2;大理 3;丽江 3
海口 2;三亚 4
福州 2;泉州 2;厦门 3
东京 4;京都 3;大阪 2
首尔 4;釜山 3
曼谷 3;清迈 3;普吉 4
河内 3;岘港 3;胡志明市 3
吉隆坡 3;亚庇 4
罗马 4;佛罗伦萨 3;威尼斯 2
巴黎 4;里昂 2;尼斯 3
马德里 3;塞维利亚 3;巴塞罗那 4
伦敦 5;爱丁堡 3
柏林 3;慕尼黑 3;法兰克福 2
伦敦 4;巴黎 4;罗马 4
纽约 4;Washington 3
旧金山 3;拉斯维加斯 3;洛杉矶 4
悉尼 4;墨尔本 4
`;
