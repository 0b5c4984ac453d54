import {
  CircleHelp,
  Cloud,
  CloudDrizzle,
  CloudFog,
  CloudHail,
  CloudLightning,
  CloudMoon,
  CloudMoonRain,
  CloudRain,
  CloudRainWind,
  CloudSnow,
  CloudSun,
  CloudSunRain,
  Haze,
  type LucideIcon,
  Moon,
  Snowflake,
  Sun,
  Wind,
} from "lucide-react";
import type { ReactNode } from "react";
import type { Sky } from "@/lib/travel/weather/forecast";

const LOOKS: Record<Sky, { icon: LucideIcon; atNight?: LucideIcon; color: string }> = {
  clear: { icon: Sun, atNight: Moon, color: "text-sun" },
  mostly_clear: { icon: CloudSun, atNight: CloudMoon, color: "text-sun" },
  partly_cloudy: { icon: CloudSun, atNight: CloudMoon, color: "text-muted" },
  overcast: { icon: Cloud, color: "text-muted" },
  fog: { icon: CloudFog, color: "text-muted" },
  haze: { icon: Haze, color: "text-muted" },
  dust: { icon: Wind, color: "text-warm" },
  sleet: { icon: CloudHail, color: "text-cool" },
  drizzle: { icon: CloudDrizzle, color: "text-cool" },
  light_rain: { icon: CloudDrizzle, color: "text-cool" },
  rain: { icon: CloudRain, color: "text-cool" },
  heavy_rain: { icon: CloudRainWind, color: "text-cool" },
  freezing_rain: { icon: CloudHail, color: "text-cool" },
  showers: { icon: CloudSunRain, atNight: CloudMoonRain, color: "text-cool" },
  light_snow: { icon: CloudSnow, color: "text-cool" },
  snow: { icon: Snowflake, color: "text-cool" },
  heavy_snow: { icon: Snowflake, color: "text-cool" },
  snow_showers: { icon: CloudSnow, color: "text-cool" },
  thunderstorm: { icon: CloudLightning, color: "text-warm" },
  unknown: { icon: CircleHelp, color: "text-muted" },
};

export function SkyIcon({
  sky,
  night = false,
  className,
}: {
  sky: Sky;
  night?: boolean;
  className: string;
}): ReactNode {
  const { icon, atNight = icon, color } = LOOKS[sky];
  const Icon = night ? atNight : icon;
  return <Icon className={`${color} ${className}`} />;
}
