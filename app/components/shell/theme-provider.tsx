"use client";

import { createContext, type ReactNode, use, useState } from "react";
import { saveCookie } from "../browser";
import { THEME_COOKIE, type Theme } from "./theme";

type ThemeState = [Theme, (theme: Theme) => void];

const ThemeContext = createContext<ThemeState | null>(null);

/** The choice is kept in a cookie, so that the server draws the page in it and nothing flashes. */
export function ThemeProvider({ initial, children }: { initial: Theme; children: ReactNode }): ReactNode {
  const [theme, setTheme] = useState(initial);

  function choose(next: Theme): void {
    setTheme(next);
    saveCookie(THEME_COOKIE, next);
    document.documentElement.dataset.theme = next;
  }

  return <ThemeContext value={[theme, choose]}>{children}</ThemeContext>;
}

export function useTheme(): ThemeState {
  const state = use(ThemeContext);
  if (!state) throw new Error("useTheme needs a ThemeProvider above it");
  return state;
}
