import { describe, expect, it } from "vitest";
import { brief, read } from "@/test/reading";

describe("a question about where to go", () => {
  it.each([
    ["周末去哪玩", "date=03-06 endDate=03-07 from?"],
    ["下周末上海周边有什么好玩的地方", "from=上海 region=周边 date=03-13 endDate=03-14"],
    ["我在武汉，五一想出去玩，有什么推荐", "from=武汉 date=05-01 endDate=05-05"],
    ["北京出发三小时飞机能到的海边", "from=北京 hours=3 mode=flight wishes=海滩"],
    ["南京出发，高铁一个半小时以内", "from=南京 hours=1.5 mode=high_speed"],
    ["夏天哪里凉快", "date=07-01 endDate=08-31 wishes=凉快 from?"],
    ["深圳出发，想出国玩5天，不要日本", "from=深圳 region=国外 days=5 exclude=日本"],
    ["十月想去南方，别太冷，不去三亚", "region=南方 date=10-01 endDate=10-31 wishes=不太冷 exclude=三亚 from?"],
    ["想吃好吃的，长沙和成都去过了，还能去哪", "wishes=美食 exclude=长沙,成都 from?"],
    ["江浙沪周边游两天，带爸妈", "region=江浙沪 days=2 count=3 wishes=适合老人 from?"],
    ["第一次去日本，8天怎么玩", "region=日本 days=8 from?"],
    ["从广州出发玩三天", "from=广州 days=3"],
    ["从北京出发，去云南还是海南好", "from=北京 region=云南、海南"],
    ["torn between Seoul and Osaka, from Shanghai", "from=Shanghai region=Seoul, Osaka"],
    ["去成都和西安玩六天，上海出发 | 不是都去，二选一", "from=上海 region=成都、西安 days=6"],
    ["老婆想去三亚我想去哈尔滨，去哪个好 | 我们在上海", "from=上海 region=三亚、哈尔滨"],
    ["where can I go from Shanghai | outside China", "from=Shanghai exclude=China"],
    ["where's nice near Hangzhou", "from=Hangzhou region=Nearby"],
    ["I'm in Shanghai", "from=Shanghai"],
    ["weekend trip from Shanghai by train", "from=Shanghai date=03-06 endDate=03-07 mode=train"],
    ["places within 2 hours of Beijing by high-speed rail", "from=Beijing hours=2 mode=high_speed"],
    [
      "somewhere with a beach, within 3 hours' flight, not Sanya",
      "hours=3 mode=flight wishes=beach exclude=Sanya from?",
    ],
    ["Done Suzhou and Hangzhou already. Where else can I go?", "exclude=Suzhou,Hangzhou from?"],
    ["I've been to Beijing and Xi'an already, where else should I go?", "exclude=Beijing,Xi'an from?"],
    ["Ten days in China, first time | London", "from=London region=China days=10"],
    [
      "I'm in Shanghai | with my wife, 5 days | what about in April",
      "from=Shanghai date=04-01 endDate=04-30 days=5 count=2",
    ],
    ["a beach holiday from Shanghai | what about mountains instead", "from=Shanghai wishes=mountains"],
    ["a beach holiday from Shanghai | from Beijing instead", "from=Beijing wishes=beach"],
    ["上海出发去哪玩 | 太贵了 | 不想坐飞机", "from=上海 mode=train sort=cheapest"],
    ["周末上海出发去哪玩 | 4月呢", "from=上海 date=04-01 endDate=04-30 days=2"],
  ])("is read: %s", (text, args) => {
    const reading = read(text);
    expect([brief(reading), reading.sure]).toEqual([`explore ${args}`, true]);
  });

  it.each([
    "somewhere to stay in Chengdu",
    "where should we go in Beijing",
    "where can I go to get a refund",
    "do I need a visa for 10 days in China",
    "去日本5天要签证吗",
    "is it safe to travel in China for 2 weeks",
    "weather in Japan for 5 days",
    "日本5天的保险",
    "云南6日游",
    "先去成都还是先去重庆",
    "flights to Tokyo or Osaka tomorrow from Beijing",
    "to Chengdu from Beijing or Shanghai",
    "which is warmer, Xiamen or Sanya",
    "北京和上海之间哪个高铁最快",
    "Beijing to Shanghai, train or plane?",
    "I need a train for my trip from Boston",
    "flights to Tokyo | from Shanghai",
    "去成都玩三天 | 第二天去哪玩",
    "hotels in Sanya tomorrow | somewhere quiet",
    "I'm in Shanghai | trains to Beijing tomorrow",
    "I'm in Shanghai | what's the weather tomorrow",
  ])("is not heard in: %s", (text) => {
    expect(brief(read(text))).not.toContain("explore");
  });

  it("tells the brief a weekend, and of a month only the length", () => {
    expect(read("这周末从杭州出发去哪玩").brief).toMatchObject({ from: { name: "杭州" }, date: "2027-03-06", days: 2 });
    expect(read("10 days in Japan in April").brief).toEqual({ days: 10 });
  });
});
