import { Phone } from "lucide-react";
import type { ReactNode } from "react";

/**
 * Finds the number to dial. The operator's text may hold several numbers, an extension or a note, and the first is
 * taken.
 */
const NUMBER = /\+?\(?\d(?:[ ()-]{0,2}\d){4,}/;

export function PhoneLink({
  phone,
  className = "mt-1 mr-3 text-[13px]",
}: {
  phone: string | undefined;
  className?: string;
}): ReactNode {
  if (!phone) return null;
  const number = NUMBER.exec(phone.normalize("NFKC"))?.[0].replace(/[ ()-]/g, "");
  return (
    <a
      href={number && `tel:${number}`}
      className={`inline-flex gap-1 align-top leading-5 ${number ? "text-accent hover:underline" : "text-muted"} ${className}`}
    >
      <Phone className="mt-0.75 size-3.5" />
      {phone}
    </a>
  );
}
