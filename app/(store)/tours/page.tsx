import { listPage, listTitle } from "../list-page";

export const generateMetadata = listTitle("tour");
export default listPage("tour");
