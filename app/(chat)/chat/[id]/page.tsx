/** The layout draws the chat. */
export default function ThreadPage(): null {
  return null;
}
