// The words by which users state a lasting preference, take one back, or ask what they looked up.
import { phrases } from "@/lib/platform/text/phrases";

export const HABITS = {
  /** Words that make a choice a lasting one, even with no "I". */
  always: phrases(`always, from now on, in future, in the future, by default, every time, going forward
    以后都 以后就 以后请 以后给 以后帮 以后只 以后我 我以后 以后回复 以后回答 以后默认 今后 默认 每次 一律`),
  /** Words that make a choice a lasting one only beside an "I". */
  usually: phrases(
    "usually, normally, generally, typically, mostly, tend to, only ever, 一般 通常 习惯 平时 总是 一向 经常 常坐 常住的是",
  ),
  likes: phrases(`i like, i love, i prefer, i enjoy, i really like, i really love, i'm into, i am into, i'm a fan of
    i'm interested in, i am interested in, my favourite, my favorite, my hobby is, my interests are, my budget
    我喜欢 我爱 我偏爱 我偏好 我更喜欢 我比较喜欢 我很喜欢 我最喜欢 我特别喜欢 我也喜欢 我还喜欢 我的爱好是 我的兴趣是 我的预算`),
  /** Words that mean `likes` after a sentence that was about the user. */
  alsoLikes: phrases("like, love, prefer, 喜欢 偏爱 爱坐 爱住"),
  home: phrases(`i live in, we live in, i'm based in, i am based in, my home is, my home city is, my hometown is, i moved to
    i've moved to, i have moved to, i now live in, i'm living in, 常住 常驻 我住 我住在 我家在 我家住 我定居 我现在住在 我搬到 我搬家到`),
  self: phrases("i, i'm, i've, me, my, 我"),
  someoneElse:
    phrases(`he, she, they, his, her, their, mom, mum, mother, dad, father, parent, wife, husband, partner, friend
    boss, colleague, son, daughter, kid, brother, sister, client, people, someone
    他 她 妈 爸 父母 老婆 老公 朋友 老板 领导 同事 儿子 女儿 孩子 哥 姐 弟 妹 客户 别人 爷爷 奶奶`),
  once: phrases(
    "this time, this once, this trip, just now, i like that, i like it, i like this, 这次 这一次 这回 这趟 这个 那个 本次",
  ),
  remember: phrases(
    "remember that, remember, note that, keep in mind, bear in mind, 记住 请记住 记一下 记下 帮我记 记着",
  ),
  dislikes: phrases("i don't like, i hate, i dislike, 我不喜欢 我讨厌 我不爱"),
  forget: phrases(`forget, no longer, anymore, any more, stop remembering, i don't live in, forget that
    忘掉 忘记 忘了 别记 不要记 不用记 删掉 删除 清除 清空 不再 我不住`),
  /** Words for all that is remembered. */
  everything: phrases(`my preference, everything, all about me, about me, 偏好 我的偏好 喜好 关于我 所有 一切`),
  show: phrases(`what do you know, what do you remember, what have you remembered, what are my preferences
    show my preferences, 你记得我 你记住了 你记了 你了解我 你知道我什么 我的偏好`),
  reply: phrases("reply, replies, answer, response, respond, keep it, be, 回复 回答 说话 答复 说得 讲"),
  nightly: phrases("a night, per night, nightly, 每晚 一晚"),
  budget: phrases("budget, spend, 预算"),
  /** The `about` lists name a preference without its value. */
  aboutHome: phrases("home city, home, where i live, 常住城市 住哪 住址"),
  aboutSeat: phrases("seat, train class, 座位 席别"),
  aboutCabin: phrases("cabin, 舱位"),
  aboutInterests: phrases("interest, hobby, hobbies, 兴趣 爱好"),

  lookedUp:
    phrases(`did i look up, did i search, did i look at, did i ask, did i check, i looked up, i looked at, i searched
    i asked about, i checked, have i searched, have i looked up, my last search, my searches, my history, search history
    我查的 我查过 我搜的 我搜过 我看的 我看过的 我问过 我问的 我查了什么 上次查 之前查 上回查 上次搜 之前搜 上次看的 查询记录 搜索记录 历史记录`),
  earlier: phrases(
    "last time, earlier, before, previously, recently, the other day, again, 上次 上回 之前 以前 前几天 刚才 最近 过",
  ),

  /** Phrases that mean nothing here, listed so that no word above is found inside them. */
  none: phrases("forget it, don't forget, 别忘了 不要忘了 其他 一般般 我问的是 我看的是"),
} satisfies Record<string, readonly string[]>;

export type Habit = keyof typeof HABITS;
