import { deskPage, deskTitle } from "../desk-page";
import { Codes } from "./codes";

export const generateMetadata = deskTitle("codes");
export default deskPage("codes", Codes);
