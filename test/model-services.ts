// Model services that depart from OpenAI's chat API, each refusing what its users report that it refuses, in its words.
import { chatStream, roleOf } from "./chat-stream";
import { json, standIn } from "./stand-in";

const THINKING_TOKENS = 1500;

const invalid = (message, param = null) => ({ error: { message, type: "invalid_request_error", param } });
const wantsObject = ({ response_format }) => response_format?.type === "json_object";

function openAi(body) {
  if ("max_tokens" in body)
    return invalid(
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
    );
  if ("temperature" in body && body.reasoning?.effort !== "none")
    return invalid("Unsupported parameter: 'temperature' is not supported with this model.");
  if (body.text?.format.type === "json_object" && !/json/i.test(JSON.stringify(body.input)))
    return invalid("Response input messages must contain the word 'json' in some form.");
}

/** `thinks`: its thinking counts against the limit on tokens. `refuses` gives the body of a 400. */
const SERVICES = {
  "GPT-5": { thinks: true, hasResponses: true, refuses: openAi },
  "GPT-5.6": {
    thinks: true,
    hasResponses: true,
    refuses: (body) =>
      body.messages && body.tools && body.reasoning_effort !== "none"
        ? invalid(
            "Function tools with reasoning_effort are not supported for gpt-5.6 in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.",
          )
        : openAi(body),
  },
  "gpt-oss": { thinks: true, thoughtsIn: "reasoning" },
  Gemini: { thinks: true, hasNoIndex: true },
  Claude: {
    refuses: (body) =>
      ("temperature" in body && invalid("`temperature` is deprecated for this model.")) ||
      (wantsObject(body) && invalid("response_format.type: Input should be 'json_schema'")),
  },
  "LM Studio": {
    refuses: (body) => wantsObject(body) && { error: "'response_format.type' must be 'json_schema' or 'text'" },
  },
  "Vercel's gateway": { refuses: (body) => wantsObject(body) && invalid("Invalid input", "response_format") },
  "Qwen that always thinks": {
    thinks: true,
    thoughtsIn: "reasoning_content",
    refuses: (body) =>
      (body.enable_thinking === false &&
        invalid(
          "<400> InternalError.Algo.InvalidParameter: The value of the enable_thinking parameter is restricted to True.",
        )) ||
      (wantsObject(body) && invalid("Json mode response is not supported when enable_thinking is true")),
  },
};

function asChat({ thoughtsIn, hasNoIndex }, { text = "", calls = [] }, isStarved, response) {
  const stream = chatStream(response);
  if (thoughtsIn) stream.delta({ role: "assistant", [thoughtsIn]: "Let me see what they want. ".repeat(250) });
  if (isStarved) return stream.end("length");
  stream.say(text);
  for (const [index, [name, input]] of calls.entries()) {
    const call = { id: `call_${index}`, type: "function", function: { name, arguments: JSON.stringify(input) } };
    const own = hasNoIndex ? { extra_content: { google: { thought_signature: "c2ln" } } } : { index };
    stream.delta({ tool_calls: [{ ...call, ...own }] });
  }
  stream.end(calls.length > 0 && !hasNoIndex ? "tool_calls" : "stop");
}

/** Writes the events of a stream of the Responses API. */
export function responsesStream(response) {
  response.writeHead(200, { "content-type": "text/event-stream" });
  let index = -1;
  const send = (type, fields) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
  const begin = (item) => send("response.output_item.added", { output_index: ++index, item });
  const finish = (item) => send("response.output_item.done", { output_index: index, item });
  send("response.created", { response: { id: "resp_1", created_at: 1, model: "m" } });
  return {
    send,
    think: () => begin({ type: "reasoning", id: "rs_1" }),
    say(text) {
      begin({ type: "message", id: "msg_1" });
      for (const delta of text.match(/.{1,4}/gsu)) send("response.output_text.delta", { item_id: "msg_1", delta });
      finish({ type: "message", id: "msg_1" });
    },
    call([name, input]) {
      const item = { type: "function_call", id: `fc_${index}`, call_id: `call_${index}`, name, arguments: "" };
      begin(item);
      finish({ ...item, arguments: JSON.stringify(input), status: "completed" });
    },
    end(reason?) {
      const usage = { input_tokens: 100, output_tokens: THINKING_TOKENS };
      const ending = { usage, incomplete_details: reason ? { reason } : null };
      send(reason ? "response.incomplete" : "response.completed", { response: ending });
      response.end();
    },
  };
}

function asResponses({ text = "", calls = [] }, isStarved, response) {
  const stream = responsesStream(response);
  stream.think();
  if (isStarved) return stream.end("max_output_tokens");
  if (text) stream.say(text);
  for (const call of calls) stream.call(call);
  stream.end();
}

/** `answer(role, prompt)` gives `{text}` or `{calls: [[tool, input]]}`. `refusals` counts the 400s. */
export async function modelService(name, answer) {
  const service = SERVICES[name];
  const state = { refusals: 0 };
  const server = await standIn(({ url, body }, response) => {
    const isResponses = url.pathname === "/v1/responses";
    if (isResponses ? !service.hasResponses : url.pathname !== "/v1/chat/completions")
      return json(response, invalid("Unknown path"), 404);
    const refusal = service.refuses?.(body);
    state.refusals += refusal ? 1 : 0;
    if (refusal) return json(response, refusal, 400);
    const messages = body.messages ?? body.input;
    const reply = answer(roleOf({ body: { messages } }), JSON.stringify(messages));
    const limit = body.max_tokens ?? body.max_completion_tokens ?? body.max_output_tokens;
    const isStarved = service.thinks && limit <= THINKING_TOKENS;
    return isResponses ? asResponses(reply, isStarved, response) : asChat(service, reply, isStarved, response);
  });
  return Object.assign(state, server, { settings: { LLM_BASE_URL: `${server.url}/v1`, LLM_API_KEY: "hush" } });
}
