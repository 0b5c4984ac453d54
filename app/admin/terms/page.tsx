import { deskPage, deskTitle } from "../desk-page";
import { Terms } from "./terms";

export const generateMetadata = deskTitle("terms");
export default deskPage("terms", Terms);
