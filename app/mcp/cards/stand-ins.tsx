// What the build puts in place of the modules that need Next or the network: see scripts/launcher/cards.js.
import { type ComponentProps, type ComponentType, lazy, type ReactNode } from "react";

export function dynamic<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => ({ default: await load() }));
}

export function Link({ prefetch: _, ...props }: ComponentProps<"a"> & { prefetch?: boolean }): ReactNode {
  return <a {...props} />;
}

/** The page may load no tiles. Each stop still has its link to a map. */
export const StopMap = (): ReactNode => null;
