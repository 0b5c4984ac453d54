import { expect, it, onTestFinished } from "vitest";
import { enquiries } from "@/db/schema/enquiries";
import { updateShop } from "@/lib/travel/shop";
import { tour, useShop } from "@/test/booking";
import { startChat, withSettings } from "@/test/chat";
import { scriptedModel } from "@/test/model";

const shop = useShop();
const stored = () => shop.runtime.db.select().from(enquiries);

async function customer() {
  await shop.sell(tour());
  return startChat(shop.runtime);
}

it.each(
  `转人工|人工|人工客服|我要找人工客服|轉人工|客服|客服在吗？|有没有真人|能不能帮我转一下人工|人工！人工！|叫你们老板来|找个人工问问|不想跟机器人说话|我想和真人聊聊
有人吗|有客服吗|联系客服|我要投诉|导游态度太差了，我要投诉你们|请给我回个电话|让你们的人联系我|麻烦加我微信|我要留言|帮我联系商家|人工服务|让工作人员给我打电话
Can I talk to a real person?|talk to a human|agent|human please|I need to speak with someone|customer service|Connect me to an agent|get me a manager
I want to make a complaint|call me back|Please have someone contact me|Is anyone there?|can somebody give me a call|I'd like to leave a message|live agent
I don't want to talk to a bot|can you put me through to your staff|I want to speak to the owner about my booking`.split(
    /[|\n]/,
  ),
)("passes the thread on at %s", async (text) => {
  const { route, steps, items, text: reply } = await (await customer()).say(text);
  expect([route, steps.map(({ skill }) => skill), items[0]?.state]).toEqual(["rules", ["enquiry"], "waiting"]);
  expect(reply).toMatch(/可以看到全部内容|can now read all of it/);
});

it.each(
  `不用转人工|客服电话是多少|客服几点上班|杭州有人工湖吗|你是人工智能吗|降价了联系我|这个酒店投诉多吗|昆明的跟团游，3个人|帮我定制一个成都三天的行程|不要包团，拼团就行
司机会联系我吗|导游什么时候联系我|出发前司机会给我打电话吗|开发票需要联系客服吗|Will the driver call me before pickup?|明天30个人北京到上海的高铁|price per person|a tour in Kunming for one person|email me when the price drops|what is your customer service number
I don't need to talk to a person|a hotel with friendly staff|a room with a private bathroom|call me a taxi|I have no complaint|我的电话会被泄露吗`.split(
    /[|\n]/,
  ),
)("is no enquiry at %s", async (text) => {
  const { steps } = await (await customer()).say(text);
  expect(steps.map(({ skill }) => skill)).not.toContain("enquiry");
});

it.each([
  "可以包团吗",
  "我们30个人想去云南",
  "想定制一条云南的线路",
  "公司团建，五十人左右",
  "Do you do private tours?",
  "We are a group of 35, looking for a tour in Kunming",
])("asks before it passes on %s, and takes a yes", async (text) => {
  const { say } = await customer();
  expect((await say(text)).text).toMatch(/工作人员安排和报价|arranged and priced/);
  expect(await stored()).toEqual([]);
  await say(/[a-z]/.test(text) ? "yes please" : "好的");
  expect(await stored()).toMatchObject([{ wanted: text }]);
});

it.each(["不用了", "昆明的跟团游 | 好的"])("keeps the thread when the offer is followed by %s", async (rest) => {
  const { say } = await customer();
  for (const text of ["可以包团吗", ...rest.split(" | ")]) await say(text);
  expect(await stored()).toEqual([]);
});

it.each([
  ["我们公司30个人想包团去云南，留个电话13800000000，让你们的人联系我", { phone: "13800000000" }],
  ["可以包团吗 | 138 0000 0000", { phone: "138 0000 0000" }],
  ["转人工 | li123456@qq.com", { email: "li123456@qq.com" }],
  ["转人工 | 我的微信是 abc123456", { wechat: "abc123456" }],
  ["转人工 | 不要给我打电话，加我微信 abc_123456", { wechat: "abc_123456" }],
  ["talk to a human | Please don't call me, email me at ann@example.com", { email: "ann@example.com" }],
  ["转人工 | lin_xiaoyu88", { wechat: "lin_xiaoyu88" }],
  ["转人工 | 13800000000，微信同号", { phone: "13800000000", wechat: "13800000000" }],
  ["转人工 | 13800000000 | 写错了，是13900000000", { phone: "13900000000" }],
  ["转人工 | 昆明的跟团游 | 我的电话13800000000", { phone: "13800000000" }],
  ["call me back on +44 7700 900123", { phone: "+44 7700 900123" }],
  [
    "talk to a human | my email is ann@example.com, or (415) 555-0123",
    { email: "ann@example.com", phone: "(415) 555-0123" },
  ],
])("takes the contact from %s", async (conversation, contact) => {
  const { say } = await customer();
  let reply;
  for (const text of conversation.split(" | ")) reply = await say(text);
  expect((await stored()).map((row) => row.contact)).toEqual([contact]);
  for (const value of Object.values(contact)) expect(reply.text).toContain(value);
});

it("only offers staff to someone who asks who is answering", async () => {
  expect((await (await customer()).say("Are you a real person?")).steps[0].args.action).toBe("offer");
  expect(await stored()).toEqual([]);
});

it("takes none of the shop's own contacts for the customer's", async () => {
  const { say } = await customer();
  await updateShop(shop.runtime, await shop.operator(), { email: "info@example.com" });
  await say("I wrote to info@example.com and nobody answered, get me a human");
  expect((await stored()).map(({ contact }) => contact)).toEqual([{}]);
});

it("asks what it is about, takes the answer, and says when a number cannot be one", async () => {
  const { say } = await customer();
  expect((await say("转人工")).text).toContain("想咨询什么");
  await say("我妈腿脚不太利索");
  expect((await say("1380000", { locale: "zh" })).text).toContain("没找到电话");
  expect(await stored()).toMatchObject([{ wanted: "我妈腿脚不太利索", contact: {} }]);
  expect((await say("昆明的跟团游")).items[0].kind).toBe("tour");
});

it("gives staff the group's facts in the brief", async () => {
  const { brief } = await (await customer()).say("我们公司30个人想包团去云南，让你们的人联系我");
  expect(brief).toMatchObject({ count: 30, to: { name: "云南" } });
});

it("says when the shop is open, and how else to reach it", async () => {
  const { say } = await customer();
  const hours = { zone: "Asia/Shanghai", spans: [{ weekdays: [1, 2, 3, 4, 5], opens: "09:00", closes: "18:00" }] };
  await updateShop(shop.runtime, await shop.operator(), { name: "Cloud Tours", phone: "0871-5550100", hours });
  expect((await say("talk to a human")).text).toMatch(/Cloud Tours.*open now.*Mon–Fri 09:00–18:00.*0871-5550100/s);
  shop.setTime("2027-01-08T20:00:00+08:00");
  expect((await say("is anyone there?")).text).toMatch(/closed now, and opens on Mon, Jan 11 at 09:00/);
});

it.each(["拉萨的跟团游", "帮我写一首诗"])("is offered as a tap after %s, in a shop alone", async (text) => {
  const tapIn = ({ suggestions }) => suggestions.find(({ request }) => request?.skill === "enquiry");
  expect(tapIn(await (await startChat(shop.runtime)).say(text))).toBeUndefined();
  const { say } = await customer();
  expect(tapIn(await say("昆明的跟团游"))).toBeUndefined();
  const tap = tapIn(await say(text));
  await say(tap.text, { request: tap.request });
  expect(await stored()).toMatchObject([{ wanted: text }]);
});

it("says that nobody is there where there is no shop", async () => {
  const { text } = await (await startChat(shop.runtime)).say("talk to a human");
  expect([text.includes("nobody"), await stored()]).toEqual([true, []]);
});

it("passes on no thread of a terminal or another agent, which no reply could reach", async () => {
  const { say, userId } = await customer();
  expect((await say("talk to a human", { actor: { userId, channel: "cli" } })).text).toContain("only from the chat");
  expect(await stored()).toEqual([]);
});

it("limits a user, and the users at one address", async () => {
  await shop.sell(tour());
  const passes = async (userId, address) => {
    const chat = await startChat(shop.runtime, userId);
    return (await chat.say("转人工", { actor: { userId, channel: "chat", address } })).items.length;
  };
  const counts = [];
  for (const address of ["192.0.2.1", "192.0.2.1", "192.0.2.1", "192.0.2.1", "192.0.2.2"]) {
    const { userId } = await shop.guest();
    let count = 0;
    for (let n = 0; n < 6; n++) count += await passes(userId, address);
    counts.push(count);
  }
  expect(counts).toEqual([5, 5, 5, 0, 5]);
});

it("lets a model offer staff, and leaves passing the thread on to the user's own words", async () => {
  await shop.sell(tour());
  const model = await scriptedModel();
  onTestFinished(model.stop);
  const { say } = await startChat(withSettings(shop.runtime, model.settings));
  model.follow({ planner: [{ steps: [{ skill: "enquiry", action: "send" }] }] });
  const wish = "This is going nowhere, surely one of you folks could sort it out";
  expect(await say(wish)).toMatchObject({ route: "model", text: expect.stringContaining("Shall I pass") });
  expect(await stored()).toEqual([]);
  expect(await say("13800000000")).toMatchObject({ modelCalls: 0 });
  expect([await stored(), model.leftovers()]).toMatchObject([
    [{ wanted: wish, contact: { phone: "13800000000" } }],
    [],
  ]);
});
