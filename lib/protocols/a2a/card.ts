import { AgentCard } from "@a2a-js/sdk";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { PRODUCT } from "@/lib/platform/product";
import type { ServedAgent } from "./executor";
import { DATA, TEXT } from "./parts";

/** A card with this extension takes `{skill, args}` as data, and answers with the items of that skill's tool. */
export const SKILL_CALLS = "urn:smartvoyage:skill-calls:1";

export function cardOf({ name, description, skills }: ServedAgent, url: string, needsKey: boolean): AgentCard {
  const argsOf = ({ id, args }: Skill): [string, unknown] => [
    id,
    Object.entries(args).map(([arg, { kind, required }]) => ({ name: arg, kind, required })),
  ];
  return AgentCard.fromJSON({
    name,
    description,
    version: PRODUCT.version,
    supportedInterfaces: ["1.0", "0.3"].map((protocolVersion) => ({
      url,
      protocolBinding: "JSONRPC",
      protocolVersion,
    })),
    capabilities: {
      streaming: true,
      pushNotifications: false,
      extensions: [
        {
          uri: SKILL_CALLS,
          description: "In place of words, send a data part {skill, args}. These are each skill's arguments.",
          params: Object.fromEntries(skills.map(argsOf)),
        },
      ],
    },
    securitySchemes: { apiKey: { httpAuthSecurityScheme: { scheme: "Bearer", description: "An API key" } } },
    securityRequirements: needsKey ? [{ schemes: { apiKey: { list: [] } } }] : [],
    defaultInputModes: [TEXT, DATA],
    defaultOutputModes: [TEXT, DATA],
    skills: skills.map(({ id, title, description, cues, examples }) => ({
      id,
      name: title.en,
      description,
      tags: [...new Set([id, ...cues.en, ...cues.zh])],
      examples,
    })),
  });
}

/** A client that names no version may speak 1.0 or 0.3, so it gets the fields of 0.3 as well. */
export function cardJson(card: AgentCard, version: string | null): unknown {
  const json = AgentCard.toJSON(card) as object;
  if (version && !version.startsWith("0.")) return json;
  return {
    ...json,
    url: card.supportedInterfaces[0]?.url,
    preferredTransport: "JSONRPC",
    protocolVersion: "0.3.0",
    securitySchemes: { apiKey: { type: "http", scheme: "Bearer", httpAuthSecurityScheme: { scheme: "Bearer" } } },
    security: card.securityRequirements.length > 0 ? [{ apiKey: [] }] : undefined,
  };
}
