/** The layout draws the chat. */
export default function NewChatPage(): null {
  return null;
}
