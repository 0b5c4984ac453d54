import type { ReactNode } from "react";

export default function HomePage(): ReactNode {
  return <h1>智途 SmartVoyage</h1>;
}
