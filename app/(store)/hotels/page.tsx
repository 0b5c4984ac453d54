import { listPage, listTitle } from "../list-page";

export const generateMetadata = listTitle("hotel");
export default listPage("hotel");
