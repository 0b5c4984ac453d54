import type { Choice, Choices } from "@/lib/platform/text/choice";
import { phrases } from "@/lib/platform/text/phrases";

const airline = (zh: string, en: string, words = ""): Choice => ({ label: { zh, en }, words: phrases(words) });

/** The airlines that people ask for by name, under the codes with which their flight numbers begin. */
export const AIRLINES = {
  CA: airline("中国国航", "Air China", "国航 中国国际航空"),
  MU: airline("东方航空", "China Eastern", "东航 中国东方航空, china eastern airlines"),
  CZ: airline("南方航空", "China Southern", "南航 中国南方航空, china southern airlines"),
  HU: airline("海南航空", "Hainan Airlines", "海航"),
  ZH: airline("深圳航空", "Shenzhen Airlines", "深航"),
  MF: airline("厦门航空", "Xiamen Airlines", "厦航, xiamen air"),
  SC: airline("山东航空", "Shandong Airlines", "山航"),
  HO: airline("吉祥航空", "Juneyao Air", "吉祥, juneyao"),
  "3U": airline("四川航空", "Sichuan Airlines", "川航"),
  "9C": airline("春秋航空", "Spring Airlines"),
  CX: airline("国泰航空", "Cathay Pacific", "国泰, cathay"),
  NH: airline("全日空", "All Nippon Airways", "ana"),
  JL: airline("日本航空", "Japan Airlines", "日航, jal"),
  KE: airline("大韩航空", "Korean Air"),
  SQ: airline("新加坡航空", "Singapore Airlines", "新航"),
  TG: airline("泰国航空", "Thai Airways", "泰航"),
  MH: airline("马来西亚航空", "Malaysia Airlines", "马航"),
  EK: airline("阿联酋航空", "Emirates"),
  BA: airline("英国航空", "British Airways", "英航"),
  AF: airline("法国航空", "Air France", "法航"),
  LH: airline("汉莎航空", "Lufthansa", "汉莎"),
  DL: airline("达美航空", "Delta Air Lines", "达美, delta airlines"),
  UA: airline("美国联合航空", "United Airlines", "美联航"),
  AA: airline("美国航空", "American Airlines"),
  QF: airline("澳洲航空", "Qantas", "澳航"),
} satisfies Choices;
