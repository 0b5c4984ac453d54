import { Dashboard } from "./dashboard/dashboard";
import { deskPage, deskTitle } from "./desk-page";

export const generateMetadata = deskTitle("dashboard");
export default deskPage("dashboard", Dashboard);
