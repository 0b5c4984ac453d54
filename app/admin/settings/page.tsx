import { deskPage, deskTitle } from "../desk-page";
import { Settings } from "./settings";

export const generateMetadata = deskTitle("settings");
export default deskPage("settings", Settings);
