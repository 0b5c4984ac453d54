/** ISO 3166-2 code, GeoNames division code, English name, Chinese name. */
export const STATES = `
US-AL|AL|Alabama|亚拉巴马州
US-AK|AK|Alaska|阿拉斯加州
US-AZ|AZ|Arizona|亚利桑那州
US-AR|AR|Arkansas|阿肯色州
US-CA|CA|California|加利福尼亚州
US-CO|CO|Colorado|科罗拉多州
US-CT|CT|Connecticut|康涅狄格州
US-DE|DE|Delaware|特拉华州
US-DC|DC|District of Columbia|哥伦比亚特区
US-FL|FL|Florida|佛罗里达州
US-GA|GA|Georgia|佐治亚州
US-HI|HI|Hawaii|夏威夷州
US-ID|ID|Idaho|爱达荷州
US-IL|IL|Illinois|伊利诺伊州
US-IN|IN|Indiana|印第安纳州
US-IA|IA|Iowa|艾奥瓦州
US-KS|KS|Kansas|堪萨斯州
US-KY|KY|Kentucky|肯塔基州
US-LA|LA|Louisiana|路易斯安那州
US-ME|ME|Maine|缅因州
US-MD|MD|Maryland|马里兰州
US-MA|MA|Massachusetts|马萨诸塞州
US-MI|MI|Michigan|密歇根州
US-MN|MN|Minnesota|明尼苏达州
US-MS|MS|Mississippi|密西西比州
US-MO|MO|Missouri|密苏里州
US-MT|MT|Montana|蒙大拿州
US-NE|NE|Nebraska|内布拉斯加州
US-NV|NV|Nevada|内华达州
US-NH|NH|New Hampshire|新罕布什尔州
US-NJ|NJ|New Jersey|新泽西州
US-NM|NM|New Mexico|新墨西哥州
US-NY|NY|New York|纽约州
US-NC|NC|North Carolina|北卡罗来纳州
US-ND|ND|North Dakota|北达科他州
US-OH|OH|Ohio|俄亥俄州
US-OK|OK|Oklahoma|俄克拉何马州
US-OR|OR|Oregon|俄勒冈州
US-PA|PA|Pennsylvania|宾夕法尼亚州
US-RI|RI|Rhode Island|罗得岛州
US-SC|SC|South Carolina|南卡罗来纳州
US-SD|SD|South Dakota|南达科他州
US-TN|TN|Tennessee|田纳西州
US-TX|TX|Texas|得克萨斯州
US-UT|UT|Utah|犹他州
US-VT|VT|Vermont|佛蒙特州
US-VA|VA|Virginia|弗吉尼亚州
US-WA|WA|Washington|华盛顿州
US-WV|WV|West Virginia|西弗吉尼亚州
US-WI|WI|Wisconsin|威斯康星州
US-WY|WY|Wyoming|怀俄明州
CA-AB|01|Alberta|艾伯塔省
CA-BC|02|British Columbia|不列颠哥伦比亚省
CA-MB|03|Manitoba|马尼托巴省
CA-NB|04|New Brunswick|新不伦瑞克省
CA-NL|05|Newfoundland and Labrador|纽芬兰与拉布拉多省
CA-NS|07|Nova Scotia|新斯科舍省
CA-ON|08|Ontario|安大略省
CA-PE|09|Prince Edward Island|爱德华王子岛省
CA-QC|10|Quebec|魁北克省
CA-SK|11|Saskatchewan|萨斯喀彻温省
CA-YT|12|Yukon|育空地区
CA-NT|13|Northwest Territories|加拿大西北地区
CA-NU|14|Nunavut|努纳武特地区
AU-ACT|01|Australian Capital Territory|澳大利亚首都领地
AU-NSW|02|New South Wales|新南威尔士州
AU-NT|03|Northern Territory|北领地
AU-QLD|04|Queensland|昆士兰州
AU-SA|05|South Australia|南澳大利亚州
AU-TAS|06|Tasmania|塔斯马尼亚州
AU-VIC|07|Victoria|维多利亚州
AU-WA|08|Western Australia|西澳大利亚州
GB-ENG|ENG|England|英格兰
GB-SCT|SCT|Scotland|苏格兰
GB-WLS|WLS|Wales|威尔士
GB-NIR|NIR|Northern Ireland|北爱尔兰
`;
