// For clients that look only at the root.
export { GET } from "./mcp/route";
