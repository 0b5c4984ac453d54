// The artists and halls are real. The shows are not.

/** Artist | genre | the cheapest ticket in yuan | cities. */
export const ARTISTS = `
薛之谦 Joker Xue|流行 Pop|517|成都;北京;上海;广州;武汉;西安
周杰伦 Jay Chou|流行 Pop|580|上海;北京;深圳;杭州;长沙;三亚;新加坡
林俊杰 JJ Lin|流行 Pop|480|南京;北京;重庆;厦门;天津
邓紫棋 G.E.M.|流行 Pop|480|广州;上海;成都;郑州;香港
陈奕迅 Eason Chan|流行 Pop|580|香港;深圳;杭州;青岛;北京
张学友 Jacky Cheung|流行 Pop|680|广州;苏州;武汉;沈阳
五月天 Mayday|摇滚 Rock|355|北京;上海;成都;昆明;哈尔滨
新裤子 New Pants|摇滚 Rock|280|北京;西安;南京;长沙
赵雷 Zhao Lei|民谣 Folk|280|成都;昆明;西安;杭州;北京
毛不易 Mao Buyi|民谣 Folk|380|哈尔滨;上海;郑州;重庆
郎朗 Lang Lang|古典 Classical|380|北京;上海;沈阳;深圳;伦敦
小野丽莎 Lisa Ono|爵士 Jazz|280|上海;广州;北京;东京
马思唯 Masiwei|说唱 Hip hop|380|成都;重庆;上海
艾伦·沃克 Alan Walker|电音 Electronic|480|上海;深圳;三亚
泰勒·斯威夫特 Taylor Swift|流行 Pop|880|东京;新加坡;伦敦;纽约
酷玩乐队 Coldplay|摇滚 Rock|680|香港;首尔;曼谷;伦敦
`;

export const VENUES = `
北京|国家体育馆 National Indoor Stadium
上海|东方体育中心 Oriental Sports Centre
广州|广州体育馆 Guangzhou Gymnasium
深圳|深圳湾体育中心 Shenzhen Bay Sports Centre
成都|东安湖体育公园 Dong'an Lake Sports Park
杭州|杭州奥体中心 Hangzhou Olympic Sports Centre
南京|南京奥体中心 Nanjing Olympic Sports Centre
苏州|苏州奥体中心 Suzhou Olympic Sports Centre
重庆|重庆奥体中心 Chongqing Olympic Sports Centre
西安|西安奥体中心 Xi'an Olympic Sports Centre
武汉|武汉体育中心 Wuhan Sports Centre
长沙|贺龙体育中心 Helong Sports Centre
郑州|郑州奥体中心 Zhengzhou Olympic Sports Centre
天津|天津奥体中心 Tianjin Olympic Centre
青岛|青岛市民健身中心 Qingdao Citizens' Fitness Centre
厦门|厦门奥体中心 Xiamen Olympic Sports Centre
昆明|拓东体育场 Tuodong Stadium
沈阳|沈阳奥体中心 Shenyang Olympic Sports Centre
哈尔滨|哈尔滨国际会展体育中心 Harbin Convention and Sports Centre
三亚|三亚体育中心 Sanya Sports Centre
香港|启德体育园 Kai Tak Sports Park
东京|东京巨蛋 Tokyo Dome
首尔|高尺天空巨蛋 Gocheok Sky Dome
新加坡|新加坡国家体育场 Singapore National Stadium
曼谷|拉加曼加拉体育场 Rajamangala Stadium
伦敦|温布利体育场 Wembley Stadium
纽约|麦迪逊广场花园 Madison Square Garden
`;
