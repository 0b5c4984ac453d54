/**
 * Model-labelled, and written before the search was tuned. Each line is a wish and the sample tours that meet it;
 * a wish with none should find nothing. Odd lines may be used for tuning, and even lines only for measuring.
 */
export const WISHES = `
想看雪山的短途旅行|CD03 CD04 LJ01 LJ02 UR01 CC01
somewhere warm with kids|SY02 BN01 SG01
带孩子去看小动物|CD01 GZ02 DL01 BN01 SG01 CD02 SY02
I want to see elephants in the jungle|BN01
腿脚不方便的奶奶也能去的|BJ03 SH03 UR01 GL01 XM02 WH01 SY03 CQ02 HZ01 SZ01 TY01
a trip for my grandma who can't walk far|BJ03 SH03 UR01 GL01 XM02 WH01 SY03 CQ02 HZ01 SZ01 TY01
想学做菜|CD07 BJ04
learn to make local dishes|CD07 BJ04
晚上能看到满天星星|HL01 LS02
stargazing far from city lights|HL01 LS02
想骑骆驼穿越戈壁|LZ01
sand dunes and ancient caravan routes|LZ01
结婚纪念日两个人去|BJ07 SZ02 LJ04 DA01 XM01 SY01 TH01 FR01
an anniversary getaway with my wife|BJ07 SZ02 LJ04 DA01 XM01 SY01 TH01 FR01
想看海底的鱼和珊瑚|SY01 BH01 TH01
swim over a reef with colourful fish|SY01 BH01 TH01
烧香拜佛祈福|HZ01 CD06 ZZ01 LS01 LJ03 TY01 JP02 SY03
a spiritual pilgrimage among monks|HZ01 CD06 ZZ01 LS01 LJ03 TY01 JP02 LS02 JN01
对武术感兴趣|ZZ01
martial arts|ZZ01
想坐过山车|BJ06 SH02 HK01 GZ02 SG01
roller coasters and thrill rides|BJ06 SH02 HK01 GZ02 SG01
女儿想见米老鼠|SH02 HK01
my son loves Harry Potter and movies|BJ06
喜欢油画和雕塑|FR01 SH04 LZ01
paintings and sculpture|FR01 SH04 LZ01
江南小桥流水人家|SH03 SZ02 HZ04 SZ01
canals and little bridges, like Venice|SH03 SZ02 HZ04 BJ07 SZ01
想挑战体力的高强度路线|XA03 LJ02 CD08 JN01 HS01
a tough physical challenge in the mountains|XA03 LJ02 CD08 JN01 HS01 CD04
夏天太热了想找个凉快的地方|QD01 DL01 HL01 GY01 XN01 UR02
escape the summer heat|QD01 DL01 HL01 GY01 XN01 UR02
冬天想晒太阳|SY01 SY02 SY03 BH01 BN01 TH01 SG01 SN01
winter sun|SY01 SY02 SY03 BH01 BN01 TH01 SG01 SN01
南方人没见过雪，想堆雪人打雪仗|HB01 HB02 CC01 CD03
frozen sculptures lit up at night|HB01
想体验少数民族的生活|LJ04 GY01 GL02 DA01 HL01 BN01 LS01
meet ethnic minorities in their villages|LJ04 GY01 GL02 DA01 HL01 BN01
策马奔腾，体验游牧生活|HL01
live like a nomad on the steppe|HL01
秦始皇的地下军队|XA01 XA04
where the emperors lived|BJ02 BJ03 XA01
世界最高峰|LS02
the highest mountain on earth|LS02
看日出云海|HS01 JN01 GL02 CD06
watch the sun come up from a summit|HS01 JN01 LJ03
无辣不欢|CD07 CQ01 CS01
spicy street food|CD07 CQ01 CS01 XA02
想泡个热汤放松一下|BJ07 CD03 CC01 JP01 SY03
a spa break in thermal baths|BJ07 CD03 CC01 JP01 SY03
蹬自行车看风景|HZ03 XA02 DA01 GL02
a bicycle ride by the water|HZ03 DA01 GL02
喜欢喝茶，想去茶园|HZ02 XM02
visit a plantation and taste oolong or green tea|HZ02 XM02
想看壮观的瀑布|GY01 CD05
big waterfalls|GY01 CD05
在船上住几晚慢慢看江景|CQ02
sleep aboard a ship on a river|CQ02
想吃寿司穿和服|JP01 JP02
sushi, geishas and shrines|JP01 JP02
想去欧洲|FR01
somewhere in Southeast Asia|TH01 SG01
阿凡达里的悬浮山|ZJ01
the floating mountains from Avatar|ZJ01
想听戏曲|CD07 SZ01 SH03
traditional Chinese music and theatre|CD07 SZ01 SH03 WH01
喜欢老建筑和咖啡馆|SH04 XM01 SH01 QD01
colonial architecture and cafes|SH04 XM01 SH01 QD01 GZ01
喝啤酒吃海鲜|QD01
beer and shellfish|QD01
长城，不要购物|BJ01 BJ07
terracotta army without shopping|XA01
想当一天国宝饲养员|CD02
volunteer with endangered animals|CD02
藏传佛教文化|LS01 LJ03 LS02
Tibetan culture|LS01 LJ03 LS02
想买名牌包和化妆品|HK01 JP01 SY03
bargains on luxury brands|HK01 JP01 SY03
火山地貌|BH01 CC01 JP01
whales and sea creatures|DL01 SY02 SY01
太空旅行|
a flight to the moon|
想看F1赛车|
Formula One racing|
打高尔夫|
a round of golf|
帮我修电脑|
file my tax return|
埃及金字塔|
Machu Picchu and the Incas|
高空跳伞|
casino and poker|
种植牙|
laser eye surgery|
股票投资讲座|
a Premier League football match|
看北极光|
the northern lights|
考驾照|
learn Python programming|
`;

/** Model-labelled, and written before the second round of tuning. They are for measuring only. */
export const FRESH_WISHES = `
周末带娃去玩沙子|DL01 QD01 SY02
a quiet lake where we can unwind|LJ04 HZ01 UR01 DA01 HZ03
想拍古镇的清晨|SZ02 HS01 DA01 SH03 BJ07
learn to ski as a beginner|HB02 CD03
陪爸妈坐船看风景，不要太累|GL01 CQ02 HZ01 UR01 BJ03 SH03
city lights from a boat after dark|SH01 GZ01 NJ01
想看石刻佛像|ZZ01 TY01 CD06 HZ01
a multi-day trek at high altitude|CD08 CD04 LJ02
第一次出国，带孩子|SG01
a tropical island for a honeymoon|SY01 TH01 BH01
想吃遍当地夜宵|CS01 CQ01 XA02 BN01 CD07 GZ01
ancient Chinese relics and artefacts|BJ02 XA01 WH01 NJ01 SZ01 XA04
去内蒙古看牛羊|HL01
rice paddies and farming villages|GL02
想看冰川|LJ01 LJ03 LS02
a zoo my toddler would enjoy|GZ02 SG01 CD01 DL01
苏式园林，亭台楼阁|SZ01 SZ02 SH01
deep canyons and cliffs|LJ02 CQ02 ZJ01 HS01 XA03
想亲手做点手工艺品|XA01 DA01
a relaxing day out for retirees|BJ03 SH03 HZ01 SZ01 GL01 UR01 WH01 XM02 GZ01
儒家文化研学|JN01 CS01 NJ01
a Japanese inn with a mountain view|JP01
想去西北看大漠|LZ01
crystal clear blue water in the mountains|CD05 LJ01 LS01 CC01 CD08 UR01 UR02
看烟花和花车巡游|SH02 HK01
Cantonese cuisine|GZ01 HK01
想在森林里住小木屋|UR02
a short hike with sea views|SN01
秋天看彩林|CD05 UR02 CD08 CD04
contemporary art exhibitions|SH04
想去泰国玩水|TH01
riding horses across open country|HL01
去南极科考|
bungee jumping|
想看NBA球赛|
wine tasting in Tuscany|
办理房贷|
renew my driving licence|
坐热气球|
a coding bootcamp|
`;

/** Model-labelled, and written for tuning by the model that had just written the tours' descriptions. */
export const TUNING_WISHES = `
my kids love animals|CD01 GZ02 DL01 BN01 SG01 CD02 SY02
grandpa uses a walking stick|BJ03 SH03 UR01 GL01 XM02 WH01 SY03 CQ02 HZ01 SZ01 TY01
learn to make Chinese dishes|CD07 BJ04
stargazing far from city lights|HL01 LS02
sand dunes|LZ01
a getaway for our anniversary|BJ07 SZ02 LJ04 DA01 XM01 SY01 TH01 FR01
see a reef underwater|SY01 BH01 TH01
meditation and spiritual places|HZ01 CD06 ZZ01 LS01 LJ03 TY01 JP02
amusement rides for teenagers|BJ06 SH02 HK01 GZ02 SG01
Monet and Van Gogh|FR01
a tough physical challenge|XA03 LJ02 CD08 JN01 HS01
escape the August heat|QD01 DL01 HL01 GY01 XN01 UR02
get a tan in January|SY01 SY02 SY03 BH01 BN01 TH01 SG01 SN01
build a snowman|HB01 HB02 CC01 CD03
meet indigenous hill tribes|LJ04 GY01 GL02 DA01 BN01
gallop across the plains|HL01
I can't get enough chilli|CD07 CQ01 CS01
a spa to soothe my muscles|BJ07 CD03 CC01 JP01 SY03
pedal through the countryside|HZ03 DA01 GL02
big cascades|GY01 CD05
geishas and ramen|JP01 JP02
designer handbags|HK01 JP01 SY03
Venice of the East|SH03 SZ02 HZ04 SZ01
where emperors lived|BJ02 BJ03 XA01
autumn foliage|BJ01 CD04 CD05 UR02 JP02 CD08
fossils of ancient dynasties, old relics and archaeology|XA01 XA04 WH01 BJ02 NJ01
as cheap as possible|BJ05 HZ04 XA04 KM01
a city all lit up after sunset|SH01 CQ01 GZ01 XA02 HK01 NJ01 CS01 HB01
Marco Polo's caravan route|LZ01
lie on a sunbed and do nothing|SY02 SY01 TH01 BH01
dolphins and whales|DL01 SY02
sleep in a tent like a herder|HL01
somewhere off the beaten track|CD08 LJ04 UR02 BH01 LJ02 LS02
cave frescoes|LZ01 TY01 ZZ01
a trip for my mum who gets tired quickly|BJ03 SH03 UR01 GL01 XM02 WH01 SY03 CQ02 HZ01 SZ01 TY01
glaciers|LJ01 LS02 LJ03 CD08 CD04
temples but no hiking|HZ01 CD06 ZZ01 LS01 LJ03 TY01 JP02 LS02
try local street snacks|CS01 XA02 CQ01 GZ01 BJ04 WH01 JP02 CD07 SG01
想拍好看的照片发朋友圈|BJ01 SZ02 HS01 CD04 CD05 CD08 XA03 HB01 HL01 LJ01 LJ03 DA01 GL01 ZJ01 LS02 XN01 LZ01 UR02
预算很紧的穷游|BJ05 HZ04 XA04 KM01
想远离喧嚣发发呆|LJ04 DA01 BH01 SZ02 SH03 HZ02 UR02
想看敦煌飞天|LZ01
让孩子长点历史知识|XA01 BJ02 NJ01 WH01
喜欢刺激，不怕高|XA03 ZJ01 LJ02 BJ06
想去东南亚|TH01 SG01
看大象|BN01 GZ02
赏樱|JP02 JP01
皇帝住过的地方|BJ02 BJ03 XA01
a ticket to Mars|
watch a Premier League match|
fix my leaking tap|
Machu Picchu|
bungee jumping|
casino weekend in Las Vegas|
tax advice|
learn Python programming|
polar bears in the Arctic|
hair transplant|
Grand Canyon helicopter flight|
wine tasting in Tuscany|
a second-hand car|
Sydney Opera House|
paintball|
submarine ride to the Titanic|
非洲大草原看角马迁徙|
南极科考|
办理房贷|
纽约自由女神像|
电竞比赛|
租一间办公室|
坐热气球|
马尔代夫水上屋|
找个律师|
看NBA|
`;
