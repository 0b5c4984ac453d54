import accountEn from "./messages/account.en.json";
import accountZh from "./messages/account.zh.json";
import assistantEn from "./messages/assistant.en.json";
import assistantZh from "./messages/assistant.zh.json";
import deskEn from "./messages/desk.en.json";
import deskZh from "./messages/desk.zh.json";
import en from "./messages/en.json";
import itineraryEn from "./messages/itinerary.en.json";
import itineraryZh from "./messages/itinerary.zh.json";
import keysEn from "./messages/keys.en.json";
import keysZh from "./messages/keys.zh.json";
import settingsEn from "./messages/settings.en.json";
import settingsZh from "./messages/settings.zh.json";
import storeEn from "./messages/store.en.json";
import storeZh from "./messages/store.zh.json";
import zh from "./messages/zh.json";

/** The messages that every page sends to the browser. */
export const COMMON = { en, zh };

/** Namespaces with files of their own, each sent only to the pages that ask for it through `<Messages>`. */
export const EXTRA = {
  en: { account: accountEn, desk: deskEn, itinerary: itineraryEn, keys: keysEn, settings: settingsEn, store: storeEn },
  zh: { account: accountZh, desk: deskZh, itinerary: itineraryZh, keys: keysZh, settings: settingsZh, store: storeZh },
};

/** `assistant` is for the cards inside other assistants, which app/mcp/cards bundles by itself. */
export const ALL = {
  en: { ...en, ...EXTRA.en, assistant: assistantEn },
  zh: { ...zh, ...EXTRA.zh, assistant: assistantZh },
};
