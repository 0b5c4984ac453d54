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
慕田峪长城一日游|避开人潮，缆车上山后沿敌楼步行两小时，可乘滑道下山，含农家午餐。
Mutianyu Great Wall day trip|Ride the cable car up a quieter stretch, walk two hours between watchtowers and toboggan down. Farmhouse lunch included.

BJ02|北京|1|268|234567|历史;博物馆;亲子
故宫与景山深度讲解|从天安门进入紫禁城，听讲解员细说三大殿与珍宝馆，傍晚登景山俯瞰中轴线。
Forbidden City and Jingshan in depth|Enter by Tiananmen, hear the stories of the great halls and the treasure gallery, then look down on the palace roofs at dusk.

BJ03|北京|1|298||园林;适合老人;轻松;游船;历史
颐和园天坛慢游|上午在天坛看晨练，下午乘船游昆明湖，全程少台阶，可借轮椅。
Summer Palace and Temple of Heaven at an easy pace|Morning exercises in the temple park and a boat across the palace lake, with few steps and wheelchairs to borrow.

BJ04|北京|1|238||美食;城市漫步;民俗;小团
胡同漫步与烤鸭|穿行什刹海的胡同，到四合院里学包饺子，晚餐吃挂炉烤鸭。
Hutong walk with roast duck|Wander the lanes around Shichahai, fold dumplings in a courtyard home and finish with Peking duck.

BJ05|北京;八达岭长城|1|128||历史;购物
八达岭长城与十三陵特价团|大巴往返，游八达岭和定陵，途中停靠玉器店与特产店各一次。
Badaling Great Wall and Ming Tombs saver|A coach to Badaling and the Dingling tomb, calling at a jade showroom and a souvenir store.

BJ06|北京|2|1580||乐园;亲子
北京环球影城两日游|两天畅玩七大主题景区，住度假区旁的家庭房，含早餐和接送。
Two days at Universal Beijing|Both days in the park's seven lands, with a family room next door, breakfast and transfers.

BJ07|北京|2|980|56|温泉;古镇;夜景;情侣
古北水镇温泉与司马台夜游|提灯夜登司马台长城，住水镇客栈，次日上午泡温泉。
Gubei Water Town springs and Simatai by night|Climb the Great Wall by lantern light, sleep in a canal-side inn and soak in the morning.

SH01|上海|1|288||城市漫步;夜景;游船;园林
外滩豫园与黄浦江夜游|白天逛豫园和万国建筑群，尝小笼包，入夜乘船看陆家嘴灯光。
The Bund, Yu Garden and a Huangpu night cruise|Old gardens, riverfront banks and soup dumplings by day, and the Lujiazui skyline from the water after dark.

SH02|上海|1|699||乐园;亲子
上海迪士尼一日游|含门票与市区往返，提前入园，看完城堡烟花再返程。
Shanghai Disneyland day trip|Ticket, early entry and a ride from the centre, staying until the fireworks over the castle.

SH03|上海|1|218||古镇;游船;适合老人;轻松
朱家角水乡慢游|坐摇橹船穿过放生桥，在临河茶楼听评弹，步行不到三公里。
A slow day in Zhujiajiao water town|A rowing boat under the stone bridges and ballads in a riverside teahouse, with under three kilometres on foot.

SH04|上海|1|198|234567|城市漫步;艺术;博物馆;小团
武康路老洋房与西岸美术馆|沿梧桐街道认识老洋房，喝一杯咖啡，下午到西岸看展。
Wukang Road villas and West Bund galleries|Plane-tree streets and their old houses, a coffee, then an afternoon of exhibitions by the river.

HZ01|杭州|1|228||湖泊;游船;寺庙;适合老人;轻松
西湖游船与灵隐寺|乘画舫看三潭印月，走一段苏堤，午后到灵隐寺和飞来峰。
West Lake by boat and Lingyin Temple|Sail past the three stone pagodas, stroll the Su Causeway and spend the afternoon among Buddhist carvings.

HZ02|杭州|1|268||茶;徒步;小团;山水
龙井问茶与九溪徒步|在茶农家学炒茶、品龙井，再沿九溪十八涧步行六公里。
Longjing tea village and the Nine Creeks trail|Roast and taste green tea with a grower, then follow the streams for six shaded kilometres.

HZ03|杭州;千岛湖|2|880|356|湖泊;骑行;亲子;游船
千岛湖骑行两日游|乘船登梅峰观景，沿湖滨绿道骑车，晚餐是砂锅鱼头。
Qiandao Lake by bike and boat|A boat to the Meifeng lookout, a ride on the lakeside greenway and fish-head stew for dinner.

HZ04|杭州;乌镇|1|158||古镇;购物
乌镇东栅特价团|看蓝印花布作坊和枕水人家，回程停靠丝绸商场。
Wuzhen water town saver|Indigo workshops and houses over the canals, with a call at a silk outlet on the way back.

SZ01|苏州|1|298||园林;历史;适合老人;轻松
拙政园与平江路|早场入拙政园，参观苏州博物馆，下午在平江路听昆曲。
Humble Administrator's Garden and Pingjiang Road|The garden before the crowds, Suzhou Museum, and Kunqu opera beside the canal.

SZ02|苏州;周庄|2|760|56|古镇;情侣;夜景;摄影
周庄同里枕水两日|夜宿周庄老宅，清晨拍无人的双桥，再游同里退思园。
Overnight in Zhouzhuang and Tongli|Sleep in a merchant's house, photograph the twin bridges at dawn and go on to Tongli's garden.

NJ01|南京|1|258|234567|历史;博物馆;夜景;游船
中山陵与秦淮河|走过明孝陵石象路和中山陵，参观南京博物院，晚上泛舟夫子庙。
Purple Mountain and the Qinhuai River|The Ming spirit way, Sun Yat-sen's mausoleum and the museum, then a lantern boat by the Confucius Temple.

HS01|黄山;黟县|3|1680|135|山水;徒步;摄影;古镇
黄山日出与宏村三日|住山顶等云海日出，穿越西海大峡谷，下山后游徽派村落。
Huangshan sunrise and Hongcun village|A night on the summit for the sea of clouds, the West Sea canyon, and white-walled villages below.

CD01|成都|1|198||熊猫;亲子;动物;轻松
成都大熊猫基地一日游|赶在早餐时间看大熊猫和幼崽，下午到人民公园喝盖碗茶、逛宽窄巷子。
Chengdu panda base day trip|Arrive as the pandas and their cubs have breakfast, then tea in People's Park and the Kuanzhai lanes.

CD02|成都;都江堰|1|880|1356|熊猫;动物;小团;历史
都江堰熊猫志愿者体验|跟饲养员清扫圈舍、做窝头，再看两千年前的都江堰水利工程。
Panda keeper for a day at Dujiangyan|Help clean enclosures and make panda cakes, then see the two-thousand-year-old waterworks.

CD03|成都;大邑|2|780||雪山;滑雪;温泉;亲子
西岭雪山温泉两日游|乘索道上日月坪看雪峰，冬季可滑雪，夜宿花水湾泡温泉。
Xiling Snow Mountain and hot springs|A cable car to the ridge, skiing in winter, and a night at the Huashuiwan baths.

CD04|成都;四姑娘山|2|920|246|雪山;徒步;高原;摄影
四姑娘山双桥沟两日|观光车深入双桥沟，在雪峰、冷杉和牦牛草甸之间走栈道。
Mount Siguniang and Shuangqiao Valley|Boardwalks among snowy peaks, fir woods and yak pastures, with a shuttle for the steep parts.

CD05|成都;九寨沟;松潘|3|1580||山水;湖泊;摄影;高原
九寨沟黄龙三日游|用一整天看五花海和诺日朗瀑布，次日登黄龙看钙华彩池。
Jiuzhaigou and Huanglong in three days|A full day among turquoise lakes and waterfalls, and another on Huanglong's mineral terraces.

CD06|成都;峨眉山|2|860||寺庙;山水;历史;游船
乐山大佛与峨眉金顶|从江上仰望大佛，住峨眉山脚，次日乘索道上金顶。
Leshan Giant Buddha and Mount Emei|See the Buddha from the river, sleep at the mountain's foot and ride up to the Golden Summit.

CD07|成都|1|328||美食;民俗;小团;夜景
川菜课堂与川剧变脸|逛菜市场，学做麻婆豆腐，晚上吃火锅、看变脸。
Sichuan cooking class and opera night|Pick spices at the market, cook mapo tofu, and end with hotpot and face-changing.

CD08|成都;理塘;稻城|6|3680|26|雪山;高原;徒步;摄影;草原
稻城亚丁川西环线|经新都桥和理塘到亚丁，徒步牛奶海，近看三座神山，随车备氧气。
Daocheng Yading and the western Sichuan loop|Over the Litang grasslands to Yading, with a trek to Milk Lake under three sacred peaks. Oxygen on board.

CQ01|重庆|1|228||夜景;美食;城市漫步
山城步道与洪崖洞夜景|看轻轨穿楼，坐长江索道，吃过老火锅再看洪崖洞亮灯。
Chongqing stairways and Hongya Cave lights|The train through a tower block, the Yangtze cableway, hotpot and stilt houses lit gold.

CQ02|重庆;奉节;宜昌|4|2880|146|游船;适合老人;轻松;山水
长江三峡游轮四日|住江景阳台房顺流而下，过瞿塘峡、巫峡，登岸看白帝城与三峡大坝。
Yangtze Three Gorges cruise|A balcony cabin downstream through the gorges, going ashore at White Emperor City and the dam.

XA01|西安;兵马俑|1|368||历史;博物馆;亲子
兵马俑与华清宫|讲解员带看三个俑坑和铜车马，孩子可亲手做一个小陶俑。
Terracotta Warriors and Huaqing Palace|All three pits and the bronze chariots with a guide, and a clay soldier for children to make.

XA02|西安|1|218||骑行;美食;夜景;历史
城墙骑行与大唐不夜城|在古城墙上骑行一圈，回民街吃泡馍，夜游大雁塔。
Xi'an city wall by bike and Tang night street|Pedal round the ramparts, eat in the Muslim Quarter and see the Wild Goose Pagoda lit up.

XA03|西安;华山|1|528||徒步;山水;摄影
华山西峰上北峰下|索道直上西峰，沿山脊走过南峰和苍龙岭，需要较好体力。
Mount Hua ridge walk|Up the West Peak by cable car and along the granite ridges to the North Peak. For fit walkers.

XA04|西安;兵马俑|1|168||历史;购物
兵马俑特价大巴团|游览兵马俑，途中参观蓝田玉卖场和仿制陶俑工坊。
Terracotta Warriors coach saver|The warriors at a low price, with calls at a jade market and a replica workshop.

ZZ01|郑州;登封;洛阳|2|720|246|历史;寺庙;民俗
少林寺与龙门石窟|看少林功夫和塔林，夜宿洛阳，次日瞻仰卢舍那大佛。
Shaolin Temple and Longmen Grottoes|Kung fu and the pagoda forest, a night in Luoyang, and the cliff Buddhas on the Yi River.

TY01|太原;平遥;大同|4|1980|36|历史;古镇;寺庙;适合老人
平遥古城与云冈石窟|住平遥票号老院，经悬空寺北上大同，每天车程不超过四小时。
Pingyao and the Yungang Grottoes|A banker's courtyard in Pingyao, then north by the Hanging Temple to Datong, with short days on the road.

JN01|济南;泰山;曲阜|2|820|156|历史;徒步;寺庙
泰山日出与曲阜三孔|傍晚登十八盘，清晨在日观峰看日出，下午到孔子故里。
Mount Tai sunrise and Confucius's home town|Climb the stairs by evening, watch the dawn from the top and go on to Qufu.

QD01|青岛|2|680||海滩;美食;避暑;亲子
青岛海滨与崂山|走八大关和栈桥，参观啤酒博物馆，赶海吃海鲜，次日游崂山。
Qingdao seafront and Mount Lao|Villas, the pier, the brewery and rock pools with a seafood supper, then the Taoist mountain by the shore.

DL01|大连|2|760|567|海滩;亲子;动物;避暑
大连金石滩与海洋公园|在沙滩玩沙，看白鲸和企鹅，沿滨海路看日落。
Dalian's Golden Pebble Beach and ocean park|Sandcastles, belugas and penguins, and sunset along the coast road.

HB01|哈尔滨|2|980||冰雪;夜景;亲子;摄影
哈尔滨冰雪大世界|看冰雕、坐冰滑梯，逛中央大街和索菲亚教堂；非冬季游室内冰雪馆。
Harbin Ice and Snow World|Ice palaces and slides, Central Street and Saint Sophia. Outside winter, the indoor ice hall.

HB02|哈尔滨;尚志;海林|4|2380|25|冰雪;滑雪;民俗
亚布力滑雪与雪乡|两天滑雪课含雪具，再到雪乡睡火炕、坐马拉爬犁，冬季最佳。
Yabuli skiing and Snow Town|Two days of lessons with equipment, then heated brick beds and sleigh rides. Best in winter.

CC01|长春;长白山|3|1880|35|雪山;温泉;湖泊;冰雪
长白山天池温泉三日|乘越野车登顶看天池，在林海中泡露天温泉，尝朝鲜族菜。
Changbai Mountain crater lake and springs|By jeep to Heaven Lake, outdoor pools in the forest and Korean-Chinese cooking.

HL01|呼伦贝尔;额尔古纳;满洲里|5|3280|16|草原;亲子;避暑;民俗;摄影
呼伦贝尔草原五日|骑马、住蒙古包、看星空，沿额尔古纳河一路到满洲里。
Five days on the Hulunbuir grasslands|Horse riding, yurts and starry skies, following the Argun River to Manzhouli.

LJ01|丽江;玉龙雪山|1|498||雪山;湖泊;高原;摄影
玉龙雪山与蓝月谷一日游|乘大索道上冰川公园，再游蓝月谷，提供防寒服和氧气。
Jade Dragon Snow Mountain and Blue Moon Valley|The big cable car to the glacier park and the blue pools below, with a warm coat and oxygen provided.

LJ02|丽江;香格里拉|2|780|1356|徒步;雪山;小团;山水
虎跳峡高路徒步|在哈巴雪山山腰行走两天，脚下是金沙江，夜宿观景客栈。
Tiger Leaping Gorge high trail|Two days on a ledge above the Jinsha River, with a night in a guesthouse that faces the peaks.

LJ03|丽江;香格里拉;德钦|4|2480|25|雪山;高原;寺庙;摄影
香格里拉与梅里雪山|访松赞林寺和普达措，在飞来寺守候日照金山。
Shangri-La and Meili Snow Mountain|Songzanlin Monastery, Pudacuo park, and a dawn wait for gold light on Kawagarbo.

LJ04|丽江;泸沽湖|2|620||湖泊;民俗;情侣;轻松
泸沽湖摩梭人家|划猪槽船看晨雾，住湖景房，晚上参加篝火舞会。
Lugu Lake with the Mosuo|A dugout canoe in the morning mist, a room on the shore and dancing round the fire.

DA01|大理|2|720||湖泊;骑行;情侣;古镇;摄影
洱海骑行与喜洲古镇|沿生态廊道骑行，学白族扎染，在双廊看苍山日落。
Erhai Lake by bike and Xizhou|Ride the shore path, try Bai tie-dye and watch the sun set behind the Cangshan range.

KM01|昆明;大理;丽江|6|1580||古镇;山水;购物
昆明大理丽江六日特价团|游石林、大理古城和丽江古城，含翡翠、银器、普洱三个购物店。
Kunming, Dali and Lijiang saver|The Stone Forest and two old towns, with three stores on the way for jade, silver and pu'er.

BN01|西双版纳;景洪|4|1980|1357|避寒;动物;亲子;民俗
西双版纳雨林四日|到野象谷寻找大象，夜探热带植物园，逛星光夜市。
Xishuangbanna rainforest|Look for wild elephants, explore the botanical garden by torchlight and eat at a Dai night market.

GL01|桂林;阳朔|1|428||山水;游船;适合老人;轻松;摄影
漓江游船到阳朔|四小时顺江而下，坐在船上看九马画山和黄布倒影。
Li River cruise to Yangshuo|Four hours downstream between karst peaks, all seen from your seat on deck.

GL02|桂林;龙胜;阳朔|3|1280|246|山水;徒步;民俗;骑行;亲子
龙脊梯田与遇龙河|住瑶寨吊脚楼看梯田日出，再到遇龙河坐竹筏漂流、骑车。
Longji rice terraces and the Yulong River|Sunrise from a Yao stilt house, then bamboo rafting and country lanes by bike.

GY01|贵阳;黄果树瀑布;雷山|4|1780|146|山水;民俗;避暑
黄果树瀑布与千户苗寨|穿过水帘洞，在西江吃长桌宴，看满山灯火。
Huangguoshu Waterfall and Xijiang Miao village|Walk behind the falls, join a long-table feast and see a hillside of lamps.

ZJ01|张家界;凤凰古城|4|1680||山水;徒步;古镇;摄影
张家界天门山与凤凰古城|看袁家界石柱峰林，走玻璃栈道，最后一晚住沱江边。
Zhangjiajie, Tianmen Mountain and Fenghuang|Sandstone pillars and a glass cliff walk, with the last night beside the Tuo River.

WH01|武汉|1|198|234567|历史;美食;博物馆;适合老人
黄鹤楼与东湖|以热干面过早，登黄鹤楼，到省博物馆听编钟，乘电瓶车游东湖。
Yellow Crane Tower and East Lake|Sesame noodles for breakfast, the tower, ancient bronze bells and a buggy round the lake.

CS01|长沙|1|188||美食;城市漫步;夜景
橘子洲岳麓山与夜市|访岳麓书院，坐小火车游橘子洲，晚上吃臭豆腐和小龙虾。
Orange Isle, Yuelu Academy and the night market|A thousand-year-old school and a river park, then stinky tofu and crayfish.

XM01|厦门|1|258||海岛;城市漫步;情侣;艺术
鼓浪屿漫步|轮渡上岛，看老别墅和钢琴博物馆，登日光岩望海。
Gulangyu island walk|A ferry to car-free lanes, old villas, the piano museum and the view from Sunlight Rock.

XM02|厦门;南靖|1|288||历史;民俗;茶;适合老人
南靖土楼与云水谣|走进客家土楼，在老榕树下喝铁观音，路面平缓。
Hakka roundhouses of Fujian|Step inside the earthen tulou and drink oolong under the banyans, on level paths.

GZ01|广州|1|268||美食;城市漫步;夜景;游船;适合老人
广州早茶与珠江夜游|在老茶楼饮早茶，逛陈家祠和沙面，夜里乘船看广州塔。
Dim sum and the Pearl River by night|Morning tea in an old dining hall, the Chen Clan Academy, Shamian, and Canton Tower from the water.

GZ02|广州|2|1280||乐园;动物;亲子;熊猫
长隆野生动物世界两日|坐小火车看长颈鹿，探望熊猫三胞胎，晚上看大马戏。
Chimelong Safari Park weekend|Giraffes from the safari train, the panda triplets and an evening circus.

SN01|深圳|1|298|567|海滩;徒步;避寒
大鹏半岛海岸线|从东涌沿礁石走到西涌沙滩，再游明代的大鹏所城。
Dapeng Peninsula coast walk|Over the rocks from Dongchong to Xichong's sands, then a Ming-dynasty fort.

SY01|三亚|1|468||海岛;潜水;海滩;避寒;情侣
蜈支洲岛潜水一日游|快艇上岛，教练一对一带你下海看珊瑚，下午在白沙滩休息。
Wuzhizhou Island diving day|A fast boat out, a first dive over coral with your own instructor, and an afternoon on white sand.

SY02|三亚|4|2980||海滩;亲子;避寒;轻松;乐园
亚龙湾亲子度假|连住三晚海景酒店，玩水上乐园，到水族馆喂鱼。
Yalong Bay family holiday|Three nights facing the sea, with a water park and feeding time at the aquarium.

SY03|三亚;海口|6|2680|25|避寒;适合老人;温泉;轻松;购物
海南环岛康养六日|每天九点后出发，游南山和骑楼老街，泡温泉，随团有保健员，安排一次免税店。
A gentle circuit of Hainan|Late starts, Nanshan, arcaded streets and warm pools, with a nurse in the party and one duty-free mall.

BH01|北海|3|1280|135|海岛;海滩;避寒;潜水
涠洲岛火山海岸|住渔村民宿，看火山岩和五彩滩日出，出海浮潜。
Weizhou volcanic island|A fishing-village guesthouse, sunrise on lava shelves and a morning of snorkelling.

LS01|拉萨|3|1680||高原;寺庙;历史;民俗
布达拉宫与羊卓雍错|第一天适应海拔，随后参观布达拉宫、大昭寺，再到羊湖。
The Potala Palace and Yamdrok Lake|A day to acclimatise, then the Potala, the Jokhang and a turquoise lake over the pass.

LS02|拉萨;珠峰|5|3980|147|雪山;高原;摄影;寺庙
珠峰大本营五日|经扎什伦布寺翻越加乌拉山口，在绒布寺看珠穆朗玛峰的日落与银河。
Everest Base Camp from Tibet|By Shigatse and the Gawu La pass to Rongbuk, for sunset and the Milky Way over Everest.

XN01|西宁;青海湖;乌兰|2|780||湖泊;草原;高原;摄影;避暑
青海湖与茶卡盐湖|沿湖看草原和油菜花田，次日走上天空之镜。
Qinghai Lake and Chaka Salt Lake|Pastures and rapeseed fields along the shore, then a walk on the mirror of the salt flats.

LZ01|兰州;张掖;嘉峪关;敦煌|5|3180|26|沙漠;历史;艺术;摄影
丝绸之路：丹霞到敦煌|看七彩丹霞、嘉峪关和莫高窟壁画，骑骆驼上鸣沙山。
Silk Road: rainbow hills to Dunhuang|Zhangye's striped rock, Jiayuguan fort, the Mogao murals and camels on the singing dunes.

UR01|乌鲁木齐;阜康|1|368||雪山;湖泊;适合老人;轻松
天山天池一日游|区间车直达湖边，乘船远望博格达雪峰，几乎不用走路。
Heavenly Lake in the Tianshan|A shuttle to the shore and a boat beneath snowy Bogda Peak, with hardly any walking.

UR02|乌鲁木齐;喀纳斯|7|4980|37|湖泊;草原;摄影;小团;避暑
北疆喀纳斯禾木七日|住禾木的小木屋，看喀纳斯三湾晨雾，穿过魔鬼城。
Kanas and Hemu in northern Xinjiang|Log cabins among birches, mist on the river bends and the wind-carved Ghost City.

HK01|香港|3|2680||乐园;亲子;夜景;购物
香港迪士尼与维港三日|一天迪士尼，一天太平山和天星小轮，另留半天逛商场。
Hong Kong Disneyland and Victoria Harbour|A day in the park, a day for the Peak and the Star Ferry, and half a day in the malls.

JP01|东京;富士山|5|6280|26|温泉;雪山;美食;购物
东京富士山温泉五日|游浅草和筑地，在河口湖的温泉旅馆望富士山，最后到奥特莱斯。
Tokyo, Mount Fuji and an onsen|Asakusa and Tsukiji, a ryokan that faces Fuji across the lake, and an outlet village.

JP02|大阪;京都;奈良|5|5980|37|寺庙;历史;美食;园林
京都奈良大阪五日|走伏见稻荷的鸟居，体验茶道，到奈良喂鹿，在道顿堀吃章鱼烧。
Kyoto, Nara and Osaka|The gates of Fushimi Inari, a tea ceremony, Nara's deer and street stalls in Dotonbori.

TH01|曼谷;普吉|6|4280|15|海岛;海滩;潜水;避寒;情侣
曼谷与普吉岛六日|看大皇宫和水上市场，再飞普吉，乘快艇到皮皮岛浮潜。
Bangkok and Phuket|The Grand Palace and a floating market, then south to snorkel off the Phi Phi islands.

SG01|新加坡|4|4680|246|亲子;动物;乐园;避寒
新加坡亲子四日|夜间动物园、滨海湾花园和圣淘沙，在熟食中心吃海南鸡饭。
Singapore with children|The Night Safari, Gardens by the Bay, Sentosa and chicken rice at a hawker centre.

FR01|巴黎|5|8980|16|艺术;博物馆;情侣;游船;历史
巴黎艺术五日|跟讲解员看卢浮宫和奥赛，游凡尔赛宫，在塞纳河上用晚餐。
Five days of art in Paris|The Louvre and the Orsay with a guide, Versailles, and dinner on the Seine.
`;
