import { deskPage, deskTitle } from "../desk-page";
import { Sights } from "./sights";

export const generateMetadata = deskTitle("sights");
export default deskPage("sights", Sights);
