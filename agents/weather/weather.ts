import { day, oneOf, optional, place } from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import { preferred } from "@/lib/conversation/memory/preferences";
import type { Choices } from "@/lib/platform/text/choice";
import { phrases } from "@/lib/platform/text/phrases";
import { keyOf } from "@/lib/travel/places/place";
import { describeWeather, summariseWeather } from "@/lib/travel/weather/describe";
import type { Weather } from "@/lib/travel/weather/forecast";
import { coolest, driest, warmest } from "./picks";
import { queryWeather, queryWeatherNow } from "./query-weather";

const NOW = {
  now: {
    label: { zh: "现在", en: "Now" },
    words: ["实时", "此刻", "当前", "目前", "right now", "current", "currently"],
  },
} satisfies Choices;

export const weather = defineSkill({
  id: "weather",
  title: { zh: "天气", en: "Weather" },
  description: "Give a place's weather for a day, a range of days or right now.",
  args: {
    city: preferred(
      "home",
      place("location", { question: { zh: "想看哪个城市的天气？", en: "Which city's weather would you like?" } }),
    ),
    date: optional(day()),
    endDate: optional(day("end")),
    when: optional(oneOf(NOW, { zh: "时间", en: "When" }, "day")),
  },
  cues: {
    zh: phrases(`天气 天气预报 气温 气象 下雨 不下雨 有雨 没雨 降雨 降水 下雪 有雪 降雪 带伞 雨伞 紫外线 风力 风速 湿度 雾霾 空气质量 台风
      冷不冷 热不热 冷吗 热吗 穿啥 穿多厚 羽绒服 厚衣服 厚外套 晴天 阴天 雨天 天晴 刮风 风大 最暖和 最凉快 天气好 天气最好`),
    en: phrases(`weather, forecast, rain, raining, rainy, snowing, sunny, cloudy, windy, humid, humidity, umbrella
      need a coat, heavy coat, warm coat, need a jacket, what to wear, should i wear, precipitation, driest, drier, sunniest, best weather, like outside, air quality, typhoon, uv index`),
  },
  hints: {
    zh: phrases(
      "温度 最高温度 最低温度 几度 多少度 冷 热 暖和 凉快 晴 雨 风 什么天 降温 穿什么 穿什么衣服 穿衣 穿多少 太阳 出太阳 防晒",
    ),
    en: phrases("temperature, temp, degrees, hot, cold, warm, chilly, freezing, snow, wind, storm, dry, climate"),
  },
  saysWhy: true,
  examples: ["杭州这周末天气怎么样", "What's the weather in London right now?"],
  tools: [queryWeather, queryWeatherNow],
  call: ({ city, date, endDate, when }) =>
    when === "now" && !date
      ? callOf(queryWeatherNow, { city: keyOf(city) })
      : callOf(queryWeather, { city: keyOf(city), start_date: date, end_date: endDate }),
  describe: describeWeather,
  summarise: summariseWeather,
  elaborate: ({ city }) => city,
  picks: { driest, warmest, coolest },
  carry: (item: Weather) => (item.kind === "day" ? { date: item.date } : {}),
  link: { args: ["date"] },
});
