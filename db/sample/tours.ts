export const TOUR_TAGS = `
雪山 snow mountains;熊猫 pandas;海岛 islands;海滩 beach;亲子 family;适合老人 seniors;情侣 couples;历史 history
美食 food;徒步 hiking;摄影 photography;古镇 old town;山水 scenery;湖泊 lakes;游船 cruise;博物馆 museums
园林 gardens;寺庙 temples;夜景 night views;乐园 theme park;温泉 hot springs;滑雪 skiing;冰雪 ice and snow
沙漠 desert;草原 grassland;高原 high altitude;民俗 local culture;动物 wildlife;潜水 diving;骑行 cycling
茶 tea;轻松 relaxed;避寒 warm winter;避暑 cool summer;城市漫步 city walk;小团 small group;艺术 art
购物 shopping;纯玩无购物 no shopping;一日游 day trip;短途 short break;出境 abroad
`;

/**
 * Three lines a tour. The first: code | where it starts, then the other places that it visits | days | yuan |
 * weekdays, from 1 for Monday, or none for daily | tags. Then its title and summary in Chinese, and in English.
 */
export const TOURS = `
BJ01|北京;怀柔|1|328||历史;徒步;摄影
慕田峪长城一日游|避开人潮，缆车上山后沿敌楼步行两小时，可乘滑道下山，含农家午餐。明代长城蜿蜒在北京北郊的山脊上，秋天满山红叶。
Mutianyu Great Wall day trip|Ride the cable car up a quieter stretch, walk two hours between watchtowers and toboggan down. Farmhouse lunch included. The Ming wall winds along ridges north of the capital, red with leaves in autumn.

BJ02|北京|1|268|234567|历史;博物馆;亲子
故宫与景山深度讲解|从天安门进入紫禁城，听讲解员细说三大殿与珍宝馆，傍晚登景山俯瞰中轴线。这里是明清两代皇帝的皇宫，藏有大量宫廷文物。
Forbidden City and Jingshan in depth|Enter by Tiananmen, hear the stories of the great halls and the treasure gallery, then look down on the palace roofs at dusk. This was the home of the Ming and Qing emperors, and holds the imperial collections.

BJ03|北京|1|298||园林;适合老人;轻松;游船;历史
颐和园天坛慢游|上午在天坛看晨练，下午乘船游昆明湖，全程少台阶，可借轮椅。两处都是皇家园林与祭坛，腿脚不便也能游览。
Summer Palace and Temple of Heaven at an easy pace|Morning exercises in the temple park and a boat across the palace lake, with few steps and wheelchairs to borrow. Both are imperial parks, and suit anyone with limited mobility.

BJ04|北京|1|238||美食;城市漫步;民俗;小团
胡同漫步与烤鸭|穿行什刹海的胡同，到四合院里学包饺子，晚餐吃挂炉烤鸭。认识老北京人的日常生活，自己动手做菜。
Hutong walk with roast duck|Wander the lanes around Shichahai, fold dumplings in a courtyard home and finish with Peking duck. A look at the everyday life of old Beijing, with hands-on cooking.

BJ05|北京;八达岭长城|1|128||历史;购物
八达岭长城与十三陵特价团|大巴往返，游八达岭和定陵，途中停靠玉器店与特产店各一次。价格便宜，可看最有名的一段长城和明代皇陵。
Badaling Great Wall and Ming Tombs saver|A coach to Badaling and the Dingling tomb, calling at a jade showroom and a souvenir store. A cheap way to see the best-known stretch of the wall and an emperor's burial vault.

BJ06|北京|2|1580||乐园;亲子
北京环球影城两日游|两天畅玩七大主题景区，住度假区旁的家庭房，含早餐和接送。有过山车，以及哈利·波特、变形金刚和小黄人等电影场景。
Two days at Universal Beijing|Both days in the park's seven lands, with a family room next door, breakfast and transfers. Roller coasters and film worlds, among them Harry Potter, Transformers and the Minions.

BJ07|北京|2|980|56|温泉;古镇;夜景;情侣
古北水镇温泉与司马台夜游|提灯夜登司马台长城，住水镇客栈，次日上午泡温泉。适合两个人在京郊放松过周末。
Gubei Water Town springs and Simatai by night|Climb the Great Wall by lantern light, sleep in a canal-side inn and soak in the morning. A romantic weekend of rest in the hills outside the city.

SH01|上海|1|288||城市漫步;夜景;游船;园林
外滩豫园与黄浦江夜游|白天逛豫园和万国建筑群，尝小笼包，入夜乘船看陆家嘴灯光。摩天大楼与老建筑隔江相望，适合初到上海的人。
The Bund, Yu Garden and a Huangpu night cruise|Old gardens, riverfront banks and soup dumplings by day, and the Lujiazui skyline from the water after dark. Skyscrapers face colonial architecture across the river; a good first day in Shanghai.

SH02|上海|1|699||乐园;亲子
上海迪士尼一日游|含门票与市区往返，提前入园，看完城堡烟花再返程。有游乐设施和花车巡游，孩子能见到米奇和公主。
Shanghai Disneyland day trip|Ticket, early entry and a ride from the centre, staying until the fireworks over the castle. Rides and parades, and children can meet Mickey and the princesses.

SH03|上海|1|218||古镇;游船;适合老人;轻松
朱家角水乡慢游|坐摇橹船穿过放生桥，在临河茶楼听评弹，步行不到三公里。江南水乡的小桥流水，安静而省力。
A slow day in Zhujiajiao water town|A rowing boat under the stone bridges and ballads in a riverside teahouse, with under three kilometres on foot. A quiet, restful canal town of the Yangtze delta.

SH04|上海|1|198|234567|城市漫步;艺术;博物馆;小团
武康路老洋房与西岸美术馆|沿梧桐街道认识老洋房，喝一杯咖啡，下午到西岸看展。看旧法租界的近代建筑与当代艺术，很文艺。
Wukang Road villas and West Bund galleries|Plane-tree streets and their old houses, a coffee, then an afternoon of exhibitions by the river. The architecture of the former French Concession, cafés and contemporary art.

HZ01|杭州|1|228||湖泊;游船;寺庙;适合老人;轻松
西湖游船与灵隐寺|乘画舫看三潭印月，走一段苏堤，午后到灵隐寺和飞来峰。江南最有名的湖光山色，可在千年佛寺烧香祈福。
West Lake by boat and Lingyin Temple|Sail past the three stone pagodas, stroll the Su Causeway and spend the afternoon among Buddhist carvings. The classic scenery of the Yangtze delta, and incense and prayers at an ancient monastery.

HZ02|杭州|1|268||茶;徒步;小团;山水
龙井问茶与九溪徒步|在茶农家学炒茶、品龙井，再沿九溪十八涧步行六公里。茶园和树林清静宜人，春天可以采茶。
Longjing tea village and the Nine Creeks trail|Roast and taste green tea with a grower, then follow the streams for six shaded kilometres. Quiet plantations and woods, with leaf picking in spring.

HZ03|杭州;千岛湖|2|880|356|湖泊;骑行;亲子;游船
千岛湖骑行两日游|乘船登梅峰观景，沿湖滨绿道骑车，晚餐是砂锅鱼头。湖水清澈，空气清新，适合全家户外运动。
Qiandao Lake by bike and boat|A boat to the Meifeng lookout, a ride on the lakeside greenway and fish-head stew for dinner. Clear water, fresh air and outdoor exercise for the whole family.

HZ04|杭州;乌镇|1|158||古镇;购物
乌镇东栅特价团|看蓝印花布作坊和枕水人家，回程停靠丝绸商场。花很少的钱看江南水乡和传统手工艺。
Wuzhen water town saver|Indigo workshops and houses over the canals, with a call at a silk outlet on the way back. A cheap look at a Yangtze delta canal town and its traditional crafts.

SZ01|苏州|1|298||园林;历史;适合老人;轻松
拙政园与平江路|早场入拙政园，参观苏州博物馆，下午在平江路听昆曲。欣赏江南古典园林的亭台假山和传统戏曲。
Humble Administrator's Garden and Pingjiang Road|The garden before the crowds, Suzhou Museum, and Kunqu opera beside the canal. Classical Chinese pavilions, ponds and rockeries, with traditional theatre and music.

SZ02|苏州;周庄|2|760|56|古镇;情侣;夜景;摄影
周庄同里枕水两日|夜宿周庄老宅，清晨拍无人的双桥，再游同里退思园。江南水乡的小桥流水，入夜后安静浪漫。
Overnight in Zhouzhuang and Tongli|Sleep in a merchant's house, photograph the twin bridges at dawn and go on to Tongli's garden. Canal towns of the Yangtze delta, quiet and romantic after dark.

NJ01|南京|1|258|234567|历史;博物馆;夜景;游船
中山陵与秦淮河|走过明孝陵石象路和中山陵，参观南京博物院，晚上泛舟夫子庙。在六朝古都了解明代和民国的历史。
Purple Mountain and the Qinhuai River|The Ming spirit way, Sun Yat-sen's mausoleum and the museum, then a lantern boat by the Confucius Temple. An old capital's story, from the Ming emperors to the Republic.

HS01|黄山;黟县|3|1680|135|山水;徒步;摄影;古镇
黄山日出与宏村三日|住山顶等云海日出，穿越西海大峡谷，下山后游徽派村落。登安徽名山看奇松怪石，宏村的白墙黛瓦像水墨画。
Huangshan sunrise and Hongcun village|A night on the summit for the sea of clouds, the West Sea canyon, and white-walled villages below. A climb among Anhui's granite peaks and pines, in the landscape of Chinese ink painting.

CD01|成都|1|198||熊猫;亲子;动物;轻松
成都大熊猫基地一日游|赶在早餐时间看大熊猫和幼崽，下午到人民公园喝盖碗茶、逛宽窄巷子。近距离看四川的国宝，小朋友尤其喜欢。
Chengdu panda base day trip|Arrive as the pandas and their cubs have breakfast, then tea in People's Park and the Kuanzhai lanes. Sichuan's black-and-white bears at close range, a favourite with small children.

CD02|成都;都江堰|1|880|1356|熊猫;动物;小团;历史
都江堰熊猫志愿者体验|跟饲养员清扫圈舍、做窝头，再看两千年前的都江堰水利工程。亲手照顾动物，学习野生动物保护。
Panda keeper for a day at Dujiangyan|Help clean enclosures and make panda cakes, then see the two-thousand-year-old waterworks. Volunteer work caring for the animals, and a lesson in conservation.

CD03|成都;大邑|2|780||雪山;滑雪;温泉;亲子
西岭雪山温泉两日游|乘索道上日月坪看雪峰，冬季可滑雪，夜宿花水湾泡温泉。离成都最近的玩雪去处，有初学者雪道。
Xiling Snow Mountain and hot springs|A cable car to the ridge, skiing in winter, and a night at the Huashuiwan baths. The nearest snow to Chengdu, with slopes for beginners.

CD04|成都;四姑娘山|2|920|246|雪山;徒步;高原;摄影
四姑娘山双桥沟两日|观光车深入双桥沟，在雪峰、冷杉和牦牛草甸之间走栈道。川西藏区的高山峡谷，秋天有彩林。
Mount Siguniang and Shuangqiao Valley|Boardwalks among snowy peaks, fir woods and yak pastures, with a shuttle for the steep parts. An alpine valley in Tibetan western Sichuan, golden in autumn.

CD05|成都;九寨沟;松潘|3|1580||山水;湖泊;摄影;高原
九寨沟黄龙三日游|用一整天看五花海和诺日朗瀑布，次日登黄龙看钙华彩池。川北的自然保护区，湖水五彩斑斓，秋天红叶最美。
Jiuzhaigou and Huanglong in three days|A full day among turquoise lakes and waterfalls, and another on Huanglong's mineral terraces. Nature reserves of northern Sichuan, with many-coloured water and fine autumn leaves.

CD06|成都;峨眉山|2|860||寺庙;山水;历史;游船
乐山大佛与峨眉金顶|从江上仰望大佛，住峨眉山脚，次日乘索道上金顶。朝拜巨型石刻佛像和佛教名山，山上有猴群和云海。
Leshan Giant Buddha and Mount Emei|See the Buddha from the river, sleep at the mountain's foot and ride up to the Golden Summit. A pilgrimage to a colossal statue and a sacred Buddhist mountain, with wild monkeys and a sea of clouds.

CD07|成都|1|328||美食;民俗;小团;夜景
川菜课堂与川剧变脸|逛菜市场，学做麻婆豆腐，晚上吃火锅、看变脸。跟厨师学做麻辣的四川菜，再看传统戏曲表演。
Sichuan cooking class and opera night|Pick spices at the market, cook mapo tofu, and end with hotpot and face-changing. A chef teaches hot, spicy dishes, and a traditional stage show follows.

CD08|成都;理塘;稻城|6|3680|26|雪山;高原;徒步;摄影;草原
稻城亚丁川西环线|经新都桥和理塘到亚丁，徒步牛奶海，近看三座神山，随车备氧气。深入偏远藏区的长途公路旅行，海拔四千米以上，很考验体力。
Daocheng Yading and the western Sichuan loop|Over the Litang grasslands to Yading, with a trek to Milk Lake under three sacred peaks. Oxygen on board. A long road trip into remote Tibetan country, with strenuous walking above 4,000 metres.

CQ01|重庆|1|228||夜景;美食;城市漫步
山城步道与洪崖洞夜景|看轻轨穿楼，坐长江索道，吃过老火锅再看洪崖洞亮灯。一座立体魔幻的山城，饮食以麻辣出名。
Chongqing stairways and Hongya Cave lights|The train through a tower block, the Yangtze cableway, hotpot and stilt houses lit gold. A steep, futuristic city of neon and spicy food.

CQ02|重庆;奉节;宜昌|4|2880|146|游船;适合老人;轻松;山水
长江三峡游轮四日|住江景阳台房顺流而下，过瞿塘峡、巫峡，登岸看白帝城与三峡大坝。吃住都在船上，免去每天换酒店的劳累。
Yangtze Three Gorges cruise|A balcony cabin downstream through the gorges, going ashore at White Emperor City and the dam. You eat and sleep on the river ship, and unpack only once.

XA01|西安;兵马俑|1|368||历史;博物馆;亲子
兵马俑与华清宫|讲解员带看三个俑坑和铜车马，孩子可亲手做一个小陶俑。走进秦始皇陵的考古现场，适合学生研学。
Terracotta Warriors and Huaqing Palace|All three pits and the bronze chariots with a guide, and a clay soldier for children to make. The archaeological dig of the First Emperor's buried army, and a history lesson for pupils.

XA02|西安|1|218||骑行;美食;夜景;历史
城墙骑行与大唐不夜城|在古城墙上骑行一圈，回民街吃泡馍，夜游大雁塔。感受古都长安的盛唐风貌和陕西小吃。
Xi'an city wall by bike and Tang night street|Pedal round the ramparts, eat in the Muslim Quarter and see the Wild Goose Pagoda lit up. The ancient Tang dynasty capital, with Shaanxi street food.

XA03|西安;华山|1|528||徒步;山水;摄影
华山西峰上北峰下|索道直上西峰，沿山脊走过南峰和苍龙岭，需要较好体力。五岳中最险的一座，悬崖陡峭，惊险刺激。
Mount Hua ridge walk|Up the West Peak by cable car and along the granite ridges to the North Peak. For fit walkers. A thrilling, demanding climb above sheer cliffs, on the steepest of the five sacred mountains.

XA04|西安;兵马俑|1|168||历史;购物
兵马俑特价大巴团|游览兵马俑，途中参观蓝田玉卖场和仿制陶俑工坊。花很少的钱看秦始皇的地下军队。
Terracotta Warriors coach saver|The warriors at a low price, with calls at a jade market and a replica workshop. A cheap way to see the First Emperor's buried army.

ZZ01|郑州;登封;洛阳|2|720|246|历史;寺庙;民俗
少林寺与龙门石窟|看少林功夫和塔林，夜宿洛阳，次日瞻仰卢舍那大佛。在河南看武僧的武术表演和佛教石刻造像。
Shaolin Temple and Longmen Grottoes|Kung fu and the pagoda forest, a night in Luoyang, and the cliff Buddhas on the Yi River. Monks perform martial arts in Henan, near caves of Buddhist stone carving.

TY01|太原;平遥;大同|4|1980|36|历史;古镇;寺庙;适合老人
平遥古城与云冈石窟|住平遥票号老院，经悬空寺北上大同，每天车程不超过四小时。看山西的古建筑、明清城墙和北魏佛教石刻。
Pingyao and the Yungang Grottoes|A banker's courtyard in Pingyao, then north by the Hanging Temple to Datong, with short days on the road. Shanxi's ancient architecture, a walled merchant town and caves of Buddhist sculpture.

JN01|济南;泰山;曲阜|2|820|156|历史;徒步;寺庙
泰山日出与曲阜三孔|傍晚登十八盘，清晨在日观峰看日出，下午到孔子故里。攀登山东的五岳之首，再到孔庙了解儒家文化。
Mount Tai sunrise and Confucius's home town|Climb the stairs by evening, watch the dawn from the top and go on to Qufu. A hard climb up Shandong's sacred mountain, then the temple of the great philosopher.

QD01|青岛|2|680||海滩;美食;避暑;亲子
青岛海滨与崂山|走八大关和栈桥，参观啤酒博物馆，赶海吃海鲜，次日游崂山。北方的海滨城市，夏天凉爽，有德式老建筑和新鲜啤酒。
Qingdao seafront and Mount Lao|Villas, the pier, the brewery and rock pools with a seafood supper, then the Taoist mountain by the shore. A northern seaside city with mild summers, German architecture and fresh beer.

DL01|大连|2|760|567|海滩;亲子;动物;避暑
大连金石滩与海洋公园|在沙滩玩沙，看白鲸和企鹅，沿滨海路看日落。东北的海边夏天凉爽，孩子可以在水族馆看海洋动物。
Dalian's Golden Pebble Beach and ocean park|Sandcastles, belugas and penguins, and sunset along the coast road. A north-eastern seaside, mild in summer, with an aquarium of marine animals for children.

HB01|哈尔滨|2|980||冰雪;夜景;亲子;摄影
哈尔滨冰雪大世界|看冰雕、坐冰滑梯，逛中央大街和索菲亚教堂；非冬季游室内冰雪馆。东北严寒冬天里的冰灯节，还有俄式建筑。
Harbin Ice and Snow World|Ice palaces and slides, Central Street and Saint Sophia. Outside winter, the indoor ice hall. The north-east's freezing winter festival of lit ice sculptures, among Russian architecture.

HB02|哈尔滨;尚志;海林|4|2380|25|冰雪;滑雪;民俗
亚布力滑雪与雪乡|两天滑雪课含雪具，再到雪乡睡火炕、坐马拉爬犁，冬季最佳。在东北的雪场学双板或单板，住积雪深厚的村庄。
Yabuli skiing and Snow Town|Two days of lessons with equipment, then heated brick beds and sleigh rides. Best in winter. Winter sports on the north-east's slopes, and a village deep in snow.

CC01|长春;长白山|3|1880|35|雪山;温泉;湖泊;冰雪
长白山天池温泉三日|乘越野车登顶看天池，在林海中泡露天温泉，尝朝鲜族菜。东北的火山湖和原始森林，冬天可在雪中泡汤、看雾凇。
Changbai Mountain crater lake and springs|By jeep to Heaven Lake, outdoor pools in the forest and Korean-Chinese cooking. A volcano and old forest in the north-east, where in winter you bathe amid snow and frost.

HL01|呼伦贝尔;额尔古纳;满洲里|5|3280|16|草原;亲子;避暑;民俗;摄影
呼伦贝尔草原五日|骑马、住蒙古包、看星空，沿额尔古纳河一路到满洲里。在内蒙古辽阔的牧场体验牧民生活，看牛羊，吃烤全羊。
Five days on the Hulunbuir grasslands|Horse riding, yurts and starry skies, following the Argun River to Manzhouli. Nomad life on Inner Mongolia's wide open steppe, with herds of sheep and roast lamb.

LJ01|丽江;玉龙雪山|1|498||雪山;湖泊;高原;摄影
玉龙雪山与蓝月谷一日游|乘大索道上冰川公园，再游蓝月谷，提供防寒服和氧气。在云南坐缆车到四千五百米，四季都能看到冰雪。
Jade Dragon Snow Mountain and Blue Moon Valley|The big cable car to the glacier park and the blue pools below, with a warm coat and oxygen provided. A ride to 4,500 metres in Yunnan, with ice and snow in every season.

LJ02|丽江;香格里拉|2|780|1356|徒步;雪山;小团;山水
虎跳峡高路徒步|在哈巴雪山山腰行走两天，脚下是金沙江，夜宿观景客栈。云南的经典徒步线，峡谷极深，适合爱冒险的背包客。
Tiger Leaping Gorge high trail|Two days on a ledge above the Jinsha River, with a night in a guesthouse that faces the peaks. Yunnan's classic trek through a very deep canyon, for adventurous backpackers.

LJ03|丽江;香格里拉;德钦|4|2480|25|雪山;高原;寺庙;摄影
香格里拉与梅里雪山|访松赞林寺和普达措，在飞来寺守候日照金山。在云南藏区感受藏传佛教，看神山日出。
Shangri-La and Meili Snow Mountain|Songzanlin Monastery, Pudacuo park, and a dawn wait for gold light on Kawagarbo. Tibetan Buddhist Yunnan, and sunrise on a holy peak.

LJ04|丽江;泸沽湖|2|620||湖泊;民俗;情侣;轻松
泸沽湖摩梭人家|划猪槽船看晨雾，住湖景房，晚上参加篝火舞会。在云南宁静偏远的湖边，了解少数民族的母系风俗。
Lugu Lake with the Mosuo|A dugout canoe in the morning mist, a room on the shore and dancing round the fire. A peaceful, remote corner of Yunnan, home to a matriarchal ethnic minority.

DA01|大理|2|720||湖泊;骑行;情侣;古镇;摄影
洱海骑行与喜洲古镇|沿生态廊道骑行，学白族扎染，在双廊看苍山日落。云南气候温和、节奏缓慢，适合散心和学做手工。
Erhai Lake by bike and Xizhou|Ride the shore path, try Bai tie-dye and watch the sun set behind the Cangshan range. Mild weather, a slow pace and handicrafts, for unwinding in Yunnan.

KM01|昆明;大理;丽江|6|1580||古镇;山水;购物
昆明大理丽江六日特价团|游石林、大理古城和丽江古城，含翡翠、银器、普洱三个购物店。用便宜的价格走遍云南的主要景点。
Kunming, Dali and Lijiang saver|The Stone Forest and two old towns, with three stores on the way for jade, silver and pu'er. Yunnan's main sights on a small budget.

BN01|西双版纳;景洪|4|1980|1357|避寒;动物;亲子;民俗
西双版纳雨林四日|到野象谷寻找大象，夜探热带植物园，逛星光夜市。云南南部的热带丛林，冬天温暖，有傣族风情和奇花异草。
Xishuangbanna rainforest|Look for wild elephants, explore the botanical garden by torchlight and eat at a Dai night market. Tropical jungle in southern Yunnan, warm all winter, with rare plants and ethnic minority villages.

GL01|桂林;阳朔|1|428||山水;游船;适合老人;轻松;摄影
漓江游船到阳朔|四小时顺江而下，坐在船上看九马画山和黄布倒影。广西的喀斯特山水，就是二十元人民币背面的风景。
Li River cruise to Yangshuo|Four hours downstream between karst peaks, all seen from your seat on deck. Guangxi's limestone hills are the landscape on the twenty-yuan note.

GL02|桂林;龙胜;阳朔|3|1280|246|山水;徒步;民俗;骑行;亲子
龙脊梯田与遇龙河|住瑶寨吊脚楼看梯田日出，再到遇龙河坐竹筏漂流、骑车。广西的田园乡村，有稻田和少数民族村寨。
Longji rice terraces and the Yulong River|Sunrise from a Yao stilt house, then bamboo rafting and country lanes by bike. Rural Guangxi, with paddy fields, farms and ethnic minority villages.

GY01|贵阳;黄果树瀑布;雷山|4|1780|146|山水;民俗;避暑
黄果树瀑布与千户苗寨|穿过水帘洞，在西江吃长桌宴，看满山灯火。贵州夏天凉爽，可看少数民族的歌舞、银饰和吊脚楼。
Huangguoshu Waterfall and Xijiang Miao village|Walk behind the falls, join a long-table feast and see a hillside of lamps. Guizhou is cool in summer, with ethnic minority songs, dances, silver costumes and wooden houses.

ZJ01|张家界;凤凰古城|4|1680||山水;徒步;古镇;摄影
张家界天门山与凤凰古城|看袁家界石柱峰林，走玻璃栈道，最后一晚住沱江边。湖南的奇峰是《阿凡达》悬浮山的原型，高空栈道很刺激。
Zhangjiajie, Tianmen Mountain and Fenghuang|Sandstone pillars and a glass cliff walk, with the last night beside the Tuo River. Hunan's peaks inspired the floating mountains of Avatar, and the heights are a thrill.

WH01|武汉|1|198|234567|历史;美食;博物馆;适合老人
黄鹤楼与东湖|以热干面过早，登黄鹤楼，到省博物馆听编钟，乘电瓶车游东湖。在长江边了解楚文化、青铜器和古诗里的名楼。
Yellow Crane Tower and East Lake|Sesame noodles for breakfast, the tower, ancient bronze bells and a buggy round the lake. Chu relics and a tower famed in poetry, beside the Yangtze.

CS01|长沙|1|188||美食;城市漫步;夜景
橘子洲岳麓山与夜市|访岳麓书院，坐小火车游橘子洲，晚上吃臭豆腐和小龙虾。湖南菜香辣，夜宵和街头小吃很热闹。
Orange Isle, Yuelu Academy and the night market|A thousand-year-old school and a river park, then stinky tofu and crayfish. Hunan's spicy street food and lively nightlife.

XM01|厦门|1|258||海岛;城市漫步;情侣;艺术
鼓浪屿漫步|轮渡上岛，看老别墅和钢琴博物馆，登日光岩望海。福建海边的文艺小岛，有万国建筑、音乐和咖啡馆。
Gulangyu island walk|A ferry to car-free lanes, old villas, the piano museum and the view from Sunlight Rock. A seaside islet in Fujian, with colonial architecture, music and cafés.

XM02|厦门;南靖|1|288||历史;民俗;茶;适合老人
南靖土楼与云水谣|走进客家土楼，在老榕树下喝铁观音，路面平缓。福建乡村的圆形夯土民居，是独特的传统建筑。
Hakka roundhouses of Fujian|Step inside the earthen tulou and drink oolong under the banyans, on level paths. These round clan homes are a traditional architecture of the Fujian countryside.

GZ01|广州|1|268||美食;城市漫步;夜景;游船;适合老人
广州早茶与珠江夜游|在老茶楼饮早茶，逛陈家祠和沙面，夜里乘船看广州塔。品尝粤菜和广式点心，了解岭南文化。
Dim sum and the Pearl River by night|Morning tea in an old dining hall, the Chen Clan Academy, Shamian, and Canton Tower from the water. Cantonese cooking, dumplings and the culture of the south.

GZ02|广州|2|1280||乐园;动物;亲子;熊猫
长隆野生动物世界两日|坐小火车看长颈鹿，探望熊猫三胞胎，晚上看大马戏。广州的大型动物园，还有老虎、大象和考拉。
Chimelong Safari Park weekend|Giraffes from the safari train, the panda triplets and an evening circus. Guangzhou's big zoo also has tigers, elephants and koalas.

SN01|深圳|1|298|567|海滩;徒步;避寒
大鹏半岛海岸线|从东涌沿礁石走到西涌沙滩，再游明代的大鹏所城。深圳郊外的海边徒步，冬天也暖和。
Dapeng Peninsula coast walk|Over the rocks from Dongchong to Xichong's sands, then a Ming-dynasty fort. A seaside hike outside Shenzhen, mild even in winter.

SY01|三亚|1|468||海岛;潜水;海滩;避寒;情侣
蜈支洲岛潜水一日游|快艇上岛，教练一对一带你下海看珊瑚，下午在白沙滩休息。海南的热带海水清澈，新手也能看到水下的鱼群。
Wuzhizhou Island diving day|A fast boat out, a first dive over coral with your own instructor, and an afternoon on white sand. Clear tropical sea off Hainan, where beginners can go scuba diving among the fish.

SY02|三亚|4|2980||海滩;亲子;避寒;轻松;乐园
亚龙湾亲子度假|连住三晚海景酒店，玩水上乐园，到水族馆喂鱼。海南的热带度假村，冬天也能晒太阳、游泳、玩沙。
Yalong Bay family holiday|Three nights facing the sea, with a water park and feeding time at the aquarium. A tropical resort in Hainan, for sunshine, swimming and sand even in winter.

SY03|三亚;海口|6|2680|25|避寒;适合老人;温泉;轻松;购物
海南环岛康养六日|每天九点后出发，游南山和骑楼老街，泡温泉，随团有保健员，安排一次免税店。适合退休长辈到温暖的南方过冬、养生。
A gentle circuit of Hainan|Late starts, Nanshan, arcaded streets and warm pools, with a nurse in the party and one duty-free mall. A health holiday for retired people who want to winter in the warm south.

BH01|北海|3|1280|135|海岛;海滩;避寒;潜水
涠洲岛火山海岸|住渔村民宿，看火山岩和五彩滩日出，出海浮潜。广西清静的小岛，有珊瑚、渔船和海鲜。
Weizhou volcanic island|A fishing-village guesthouse, sunrise on lava shelves and a morning of snorkelling. A quiet island off Guangxi, with coral, fishing boats and seafood.

LS01|拉萨|3|1680||高原;寺庙;历史;民俗
布达拉宫与羊卓雍错|第一天适应海拔，随后参观布达拉宫、大昭寺，再到羊湖。在西藏的圣城感受藏传佛教，跟着朝圣者转经。
The Potala Palace and Yamdrok Lake|A day to acclimatise, then the Potala, the Jokhang and a turquoise lake over the pass. Tibet's holy city of Buddhist monks, pilgrims and prayer wheels.

LS02|拉萨;珠峰|5|3980|147|雪山;高原;摄影;寺庙
珠峰大本营五日|经扎什伦布寺翻越加乌拉山口，在绒布寺看珠穆朗玛峰的日落与银河。在西藏海拔五千米处仰望世界最高峰和星空。
Everest Base Camp from Tibet|By Shigatse and the Gawu La pass to Rongbuk, for sunset and the Milky Way over Everest. The world's highest mountain and the stars, from 5,000 metres in the Himalayas.

XN01|西宁;青海湖;乌兰|2|780||湖泊;草原;高原;摄影;避暑
青海湖与茶卡盐湖|沿湖看草原和油菜花田，次日走上天空之镜。西北高原夏天凉爽，七月花海盛开，盐湖倒映蓝天。
Qinghai Lake and Chaka Salt Lake|Pastures and rapeseed fields along the shore, then a walk on the mirror of the salt flats. The north-western plateau is cool in summer, with flowers in July and reflections of the sky.

LZ01|兰州;张掖;嘉峪关;敦煌|5|3180|26|沙漠;历史;艺术;摄影
丝绸之路：丹霞到敦煌|看七彩丹霞、嘉峪关和莫高窟壁画，骑骆驼上鸣沙山。穿越西北甘肃的戈壁大漠，探访古代商道和佛教石窟。
Silk Road: rainbow hills to Dunhuang|Zhangye's striped rock, Jiayuguan fort, the Mogao murals and camels on the singing dunes. An ancient trade route across the Gobi in north-western Gansu, with caves of Buddhist painting.

UR01|乌鲁木齐;阜康|1|368||雪山;湖泊;适合老人;轻松
天山天池一日游|区间车直达湖边，乘船远望博格达雪峰，几乎不用走路。新疆的高山湖泊和云杉林，体力有限也能游览。
Heavenly Lake in the Tianshan|A shuttle to the shore and a boat beneath snowy Bogda Peak, with hardly any walking. An alpine lake and spruce forest in Xinjiang, within reach of anyone who tires easily.

UR02|乌鲁木齐;喀纳斯|7|4980|37|湖泊;草原;摄影;小团;避暑
北疆喀纳斯禾木七日|住禾木的小木屋，看喀纳斯三湾晨雾，穿过魔鬼城。偏远西北的森林和图瓦人村落，秋天白桦林一片金黄。
Kanas and Hemu in northern Xinjiang|Log cabins among birches, mist on the river bends and the wind-carved Ghost City. Remote forests and Tuvan villages of the far north-west, golden in autumn.

HK01|香港|3|2680||乐园;亲子;夜景;购物
香港迪士尼与维港三日|一天迪士尼，一天太平山和天星小轮，另留半天逛商场。繁华都市里有游乐设施、海港天际线和名牌商店。
Hong Kong Disneyland and Victoria Harbour|A day in the park, a day for the Peak and the Star Ferry, and half a day in the malls. A big city of rides, a harbour skyline and brand-name shops.

JP01|东京;富士山|5|6280|26|温泉;雪山;美食;购物
东京富士山温泉五日|游浅草和筑地，在河口湖的温泉旅馆望富士山，最后到奥特莱斯。到日本吃寿司、住和式旅馆，感受大都市。
Tokyo, Mount Fuji and an onsen|Asakusa and Tsukiji, a ryokan that faces Fuji across the lake, and an outlet village. Japan's big city, with sushi and a traditional inn.

JP02|大阪;京都;奈良|5|5980|37|寺庙;历史;美食;园林
京都奈良大阪五日|走伏见稻荷的鸟居，体验茶道，到奈良喂鹿，在道顿堀吃章鱼烧。日本的古都、神社与传统文化，春天有樱花，秋天有红叶。
Kyoto, Nara and Osaka|The gates of Fushimi Inari, a tea ceremony, Nara's deer and street stalls in Dotonbori. Japan's old capitals, shrines and traditions, with cherry blossom in spring and maples in autumn.

TH01|曼谷;普吉|6|4280|15|海岛;海滩;潜水;避寒;情侣
曼谷与普吉岛六日|看大皇宫和水上市场，再飞普吉，乘快艇到皮皮岛浮潜。东南亚泰国的热带阳光和沙滩，适合度蜜月。
Bangkok and Phuket|The Grand Palace and a floating market, then south to snorkel off the Phi Phi islands. Tropical sun and sand in Thailand, in South-East Asia, fit for a honeymoon.

SG01|新加坡|4|4680|246|亲子;动物;乐园;避寒
新加坡亲子四日|夜间动物园、滨海湾花园和圣淘沙，在熟食中心吃海南鸡饭。东南亚干净安全的花园城市，全年温暖，可以说中文。
Singapore with children|The Night Safari, Gardens by the Bay, Sentosa and chicken rice at a hawker centre. A clean, safe city in South-East Asia, warm all year, where English and Chinese are spoken.

FR01|巴黎|5|8980|16|艺术;博物馆;情侣;游船;历史
巴黎艺术五日|跟讲解员看卢浮宫和奥赛，游凡尔赛宫，在塞纳河上用晚餐。到欧洲的法国看《蒙娜丽莎》、印象派名画和埃菲尔铁塔，很浪漫。
Five days of art in Paris|The Louvre and the Orsay with a guide, Versailles, and dinner on the Seine. Romantic France, in Europe, with the Mona Lisa, Impressionist paintings and the Eiffel Tower.
`;
