/**
 * Usual names and nicknames, where the open data lacks them or picks a rare form.
 * Country, the name in the data (or an id), English name, Chinese name, aliases. A blank keeps the data's name.
 */
export const NAMES = `
CN|iso:CN|||PRC,Mainland China,中华人民共和国,中国大陆
US|iso:US|||USA,US,U.S.A.,United States of America,America
GB|iso:GB|||UK,Britain,Great Britain
AE|iso:AE||阿联酋|UAE,阿拉伯联合酋长国
AU|iso:AU|||澳洲
KR|iso:KR|||Korea,南韩
NL|iso:NL|Netherlands||Holland
CZ|iso:CZ|||Czech Republic
ID|iso:ID|||印尼
SA|iso:SA|||沙特
TW|iso:TW|||台湾省
CN|内蒙古|Inner Mongolia||内蒙
CN|西藏|Tibet||
CN|陕西|Shaanxi||
US|iso:US-CA|||加州
US|iso:US-TX|||德克萨斯,德克萨斯州,得州
CN|北京|||帝都,京城,Peking
CN|上海|||魔都,申城,沪上
CN|广州|||羊城,Canton
CN|深圳|||鹏城
CN|成都|||蓉城
CN|杭州|||杭城
CN|南京|||金陵,Nanking
CN|天津|||津门,Tientsin
CN|重庆|||山城,Chungking
CN|昆明|||春城
CN|济南|||泉城
CN|福州|||榕城
CN|厦门|||鹭岛,Amoy
CN|青岛|||Tsingtao
CN|哈尔滨|Harbin||冰城,尔滨
CN|齐齐哈尔|Qiqihar||
CN|呼和浩特|Hohhot||呼市
CN|乌鲁木齐|Urumqi||乌市
CN|西双版纳|||版纳
CN|鄂州|Ezhou||
CN|锡林郭勒|Xilingol||
CN|阿拉善|Alxa||
CN|日喀则|Shigatse||Xigaze
CN|林芝|Nyingchi||
CN|山南|Shannan||
CN|阿里|Ngari||
CN|和田|Hotan||
CN|阿勒泰|Altay||
CN|阿克苏|Aksu||
CN|鄂尔多斯|Ordos||
CN|呼伦贝尔|Hulunbuir||
CN|巴彦淖尔|Bayannur||
CN|乌兰察布|Ulanqab||
CN|乌兰浩特|Ulanhot||
CN|二连浩特|Erenhot||
CN|锡林浩特|Xilinhot||
CN|阿尔山|Arxan||
CN|拉萨|Lhasa||
CN|昌都|Qamdo||
CN|那曲|Nagqu||
CN|克拉玛依|Karamay||
CN|吐鲁番|Turpan||
CN|库尔勒|Korla||
CN|库车|Kuqa||
CN|图木舒克|Tumxuk||
CN|喀什|Kashgar||Kashi
CN|格尔木|Golmud||
CN|香格里拉|Shangri-La||
HK|Hong Kong|||HK,香港特别行政区
MO|Macau|||Macao,澳门特别行政区
US|New York City|New York||NYC,NY,Big Apple
US|Los Angeles|||LA
US|San Francisco|||SF,San Fran,三藩市,圣弗朗西斯科
US|San Diego||圣迭戈|SD,圣地亚哥
US|San Jose||圣何塞|
US|Philadelphia|||Philly
US|Las Vegas|||Vegas
US|gn:4140963||华盛顿|DC,Washington DC,Washington D.C.
US|Chicago|||Chi-town
US|Atlanta|||ATL
US|New Orleans|||NOLA
US|Salt Lake City||盐湖城|SLC,Salt Lake
US|Oklahoma City|||OKC
US|Phoenix|||菲尼克斯
US|Houston|||休斯顿
US|Honolulu|||火奴鲁鲁
US|Sacramento||萨克拉门托|
US|Anaheim||阿纳海姆|
US|Newark||纽瓦克|
US|Albuquerque||阿尔伯克基|
US|Anchorage||安克雷奇|
US|The Bronx||布朗克斯|Bronx
US|Brooklyn||布鲁克林|
US|Queens||皇后区|
CA|Montréal|Montreal||
CA|Québec|Quebec City|魁北克城|
CA|Halifax||哈利法克斯|
MX|Mexico City|||Ciudad de Mexico,CDMX
MX|Cancún|Cancun|坎昆|
MX|Acapulco de Juárez|Acapulco|阿卡普尔科|
MX|León de los Aldama|León|莱昂|
BR|Rio de Janeiro|||Rio,里约
BR|Curitiba||库里蒂巴|
VE|Caracas||加拉加斯|
GB|Leeds||利兹|
GB|Newcastle upon Tyne||纽卡斯尔|Newcastle
GB|Cambridge||剑桥|
GB|Oxford||牛津|
DE|Köln|Cologne||
DE|Frankfurt am Main|Frankfurt||
DE|Munich|||München
DE|Nuremberg|||Nürnberg
DE|Hannover|Hanover||
CH|Zürich|Zurich||
CH|Geneva|||Genève
CH|Luzern|Lucerne|卢塞恩|琉森
AT|Vienna|||Wien
IT|Rome|||Roma
IT|Milan|||Milano
IT|Florence|||Firenze
IT|Venice|||Venezia
IT|Naples|||Napoli
IT|Turin|||Torino
ES|Sevilla|Seville||
ES|Palma|||Palma de Mallorca
PT|Lisbon|||Lisboa
BE|Brussels|||Bruxelles
BE|Brugge|Bruges|布鲁日|
CZ|Prague|||Praha
UA|Kyiv|||Kiev
RU|Vladivostok||符拉迪沃斯托克|海参崴
AM|Yerevan||埃里温|
VN|Ho Chi Minh City||胡志明市|Saigon,Ho Chi Minh,HCMC,胡志明,西贡
VN|Nha Trang||芽庄|
IN|Mumbai|||Bombay
IN|Bengaluru|||Bangalore
IN|Kolkata|||Calcutta
IN|Chennai||金奈|Madras
IN|Varanasi||瓦拉纳西|
BD|Chattogram|||Chittagong
MM|Yangon|||Rangoon
MN|Ulan Bator|Ulaanbaatar|乌兰巴托|
MY|Kuala Lumpur|||KL
MY|Malacca|||Melaka
PH|Cebu City|Cebu|宿务|
TH|Chiang Mai||清迈|
TH|Pattaya||芭提雅|芭堤雅
TH|Phuket||普吉|
KR|Busan|||Pusan
KR|Seoul|||汉城
KR|Jeju City|Jeju|济州|
JP|Saitama||埼玉|
NZ|Auckland||奥克兰|
NZ|Christchurch||基督城|
SA|Makkah|Mecca||
SA|Madinah|Medina||
AE|Sharjah||沙迦|
EG|Alexandria||亚历山大|
EG|Giza||吉萨|
MA|Marrakesh||马拉喀什|Marrakech
NG|Lagos||拉各斯|
ET|Addis Ababa||亚的斯亚贝巴|
RW|Kigali||基加利|
ID|Semarang||三宝垄|
`;
