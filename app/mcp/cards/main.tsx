// The page that an assistant shows for a tool's result (MCP Apps). It is built apart from Next, and reaches nothing
// but the assistant, which is called its host.
import "./zod";
import { App, applyDocumentTheme } from "@modelcontextprotocol/ext-apps";
import { NextIntlClientProvider } from "next-intl";
import { createRoot } from "react-dom/client";
import { name, version } from "@/package.json";
import { deviceZone } from "../../components/browser";
import { chooseLocale, LANGUAGE_TAGS } from "../../i18n/locale";
import assistantEn from "../../i18n/messages/assistant.en.json";
import assistantZh from "../../i18n/messages/assistant.zh.json";
import en from "../../i18n/messages/en.json";
import itineraryEn from "../../i18n/messages/itinerary.en.json";
import itineraryZh from "../../i18n/messages/itinerary.zh.json";
import zh from "../../i18n/messages/zh.json";
import { Hosted } from "./hosted";
import { readOutcome } from "./outcome";
import { type Call, View } from "./view";

const MESSAGES = {
  en: { ...en, itinerary: itineraryEn, assistant: assistantEn },
  zh: { ...zh, itinerary: itineraryZh, assistant: assistantZh },
};

const app = new App({ name, version }, { availableDisplayModes: ["inline"] });
const root = createRoot(document.querySelector("main") as HTMLElement);
let call: Call = { input: {} };

function draw(news: Partial<Call> = {}): void {
  call = { ...call, ...news };
  const host = app.getHostContext();
  const locale = chooseLocale(undefined, [host?.locale, call.input.language, ...navigator.languages].join());
  document.documentElement.lang = LANGUAGE_TAGS[locale];
  if (host?.theme) applyDocumentTheme(host.theme);
  root.render(
    <NextIntlClientProvider locale={locale} messages={MESSAGES[locale]} timeZone={deviceZone()}>
      <Hosted app={app}>
        <View {...call} />
      </Hosted>
    </NextIntlClientProvider>,
  );
}

app.ontoolinput = ({ arguments: input = {} }) => draw({ input });
app.ontoolresult = (result) => draw({ outcome: readOutcome(result) });
app.ontoolcancelled = () => draw({ outcome: { state: "stopped" } });
app.onhostcontextchanged = () => draw();
app.onteardown = () => ({});

await app.connect();
draw();
