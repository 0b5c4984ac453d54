import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { saveDocument } from "@/lib/travel/knowledge/store";
import { updateShop } from "@/lib/travel/shop";
