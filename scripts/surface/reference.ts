import { z } from "zod";
import { registry } from "@/agents";
import { Settings } from "@/lib/platform/config";
import { CARDS, OUTPUT_SCHEMAS } from "@/lib/protocols/mcp/resources";
import { commandsOf } from "./facts";
import { PARTS } from "./message";
import { PROTOCOL_ROUTES, ROUTES } from "./routes";

const code = (text: string): string => `\`${text}\``;
const list = (names: string[]): string => names.map(code).join(", ");

function table(headers: string[], rows: string[][]): string {
  return [headers, headers.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
}

function inputsOf(input: z.ZodObject): string {
  const { properties = {}, required = [] } = z.toJSONSchema(input, { io: "input" });
  return list(Object.keys(properties).map((name) => (required.includes(name) ? name : `${name}?`)));
}

export function reference(): string {
  const tools = registry.agents.flatMap(({ id, skills, tools: others = [] }) =>
    [...new Set([...skills.flatMap((skill) => skill.tools), ...others])].map(({ name, description, input }) => [
      code(name),
      id,
      description,
      inputsOf(input),
    ]),
  );
  const skills = registry.skills.map(({ id, args, examples }) => [
    code(id),
    registry.agentOf(id).id,
    examples.join("<br>"),
    list(Object.entries(args).map(([name, { required }]) => (required ? name : `${name}?`))),
  ]);
  const commands = commandsOf().map(({ usage, command }) => [
    code(usage),
    command.description(),
    list(command.options.filter(({ hidden }) => !hidden).map(({ flags }) => flags)),
  ]);
  return `# Reference

All that a program may rely on. A later release may add to it, and will neither remove nor change it. Other routes under \`/api\` serve our own pages, and may change with them. \`npm run reference\` writes this page and [openapi.json](openapi.json), which has every field.

## Routes

Each acts for the session's user. A request with no session that starts a chat or a hold gets a guest's cookie. Another user's thread or order is 404, and an error is \`{error: {code, message}}\`. A body is JSON, if only \`{}\`.

\`\`\`sh
curl -s localhost:3000/api/chat -H 'content-type: application/json' -H 'accept: application/json' \\
  -d '{"id": "3f0c6a52-1b7e-4c1a-9d55-0a9f6b1f2e10", "message": "trains from Beijing to Shanghai tomorrow"}'
\`\`\`

${table(["Route", "Does"], [...Object.entries(ROUTES).map(([name, { does }]) => [code(name), does]), ...Object.entries(PROTOCOL_ROUTES).map(([name, does]) => [code(name), does])])}

## A reply

It is an AI SDK \`UIMessage\`, whose metadata is \`{traceId, route, modelCalls, complete, interrupted?}\`. Money is \`{amount, currency}\` in minor units, and times are ISO 8601 with the place's own offset. A user's \`UIMessage\` that is sent again with the same \`id\` is answered once: the reply is picked up, given again or, if it was interrupted, continued.

${table(["Part", "Holds"], [["`text`", "The words of the reply"], ...Object.entries(PARTS).map(([name, { description = "" }]) => [code(`data-${name}`), description])])}

## MCP tools

Each also takes \`language\`. [Protocols](protocols.md) says who may call which.

${table(["Tool", "Agent", "Does", "Input"], tools)}

${table(
  ["Resource", "Is"],
  [
    [code(CARDS.uri), CARDS.description],
    [code(OUTPUT_SCHEMAS.uriTemplate), OUTPUT_SCHEMAS.description],
  ],
)}

## Skills

These are a step's \`skill\` in a plan, and the skills on the A2A cards.

${table(["Skill", "Agent", "For example", "Arguments"], skills)}

## Commands

The installed command is \`smartvoyage\`; in a checkout it is \`npm run -s cli --\`. Results go to standard output, and all else to standard error.

${table(["Command", "Does", "Flags"], commands)}

## Settings

[Configuration](configuration.md) explains them: ${list(Object.keys(Settings.shape))}.
`;
}
