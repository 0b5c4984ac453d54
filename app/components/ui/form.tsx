import { Check, LoaderCircle } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import { Button } from "./button";
import { ErrorNotice } from "./error-notice";
import { useAction } from "./use-action";

/** What was entered, by each field's name. A box that is not ticked is absent. */
export type Values = Record<string, string | undefined>;

interface FormProps {
  submit: string;
  /** The message shown after a successful submit. */
  done?: string;
  /** Whether the button fills the form's width. */
  wide?: boolean;
  /** Whether the button disappears after a successful submit. */
  once?: boolean;
  onSubmit(values: Values, form: HTMLFormElement): Promise<unknown>;
  children?: ReactNode;
}

/** A form that keeps what was entered when the server refuses it, and says why. */
export function Form({ submit, done, wide, once, onSubmit, children }: FormProps): ReactNode {
  const { run, state, error } = useAction((form: HTMLFormElement) =>
    onSubmit(Object.fromEntries(new FormData(form)) as Values, form),
  );
  const isSpent = once && state === "done";
  return (
    <form
      // If the form is sent before its script has loaded, a password must not end up in the address.
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        run(event.currentTarget);
      }}
      className="space-y-4"
    >
      {children}
      {error && <ErrorNotice error={error} />}
      <div className={wide ? "grid" : "flex items-center gap-3"}>
        {!isSpent && (
          <Button type="submit" tone="primary" aria-disabled={state === "busy"}>
            {state === "busy" && <LoaderCircle className="animate-spin" />}
            {submit}
          </Button>
        )}
        <div role="status">
          {done && state === "done" && (
            <p className={`flex gap-1.5 text-accent text-sm ${wide && !isSpent ? "mt-3" : ""}`}>
              <Check className="mt-0.5" />
              {done}
            </p>
          )}
        </div>
      </div>
    </form>
  );
}

interface Labelled {
  label: string;
  hint?: string;
}

function Labelling({ id, label, hint, children }: Labelled & { id: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid min-w-0 content-start gap-1.5">
      <label htmlFor={id} className="font-medium text-sm">
        {label}
      </label>
      {children}
      <p id={`${id}-hint`} className="text-muted text-xs empty:hidden">
        {hint}
      </p>
    </div>
  );
}

export function Field({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  const id = useId();
  return (
    <Labelling id={id} label={label} hint={hint}>
      <input id={id} aria-describedby={`${id}-hint`} className="field" {...input} />
    </Labelling>
  );
}

export function LongField({ label, hint, ...input }: Labelled & ComponentProps<"textarea">): ReactNode {
  const id = useId();
  return (
    <Labelling id={id} label={label} hint={hint}>
      <textarea id={id} aria-describedby={`${id}-hint`} className="field h-auto py-2" {...input} />
    </Labelling>
  );
}

export function Choice({ label, hint, ...select }: Labelled & ComponentProps<"select">): ReactNode {
  const id = useId();
  return (
    <Labelling id={id} label={label} hint={hint}>
      <select id={id} aria-describedby={`${id}-hint`} className="field" {...select} />
    </Labelling>
  );
}

export function Tickbox({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  const id = useId();
  return (
    <div className="grid grid-cols-[auto_1fr] gap-x-2.5 gap-y-1">
      <input
        id={id}
        type="checkbox"
        aria-describedby={`${id}-hint`}
        className="mt-0.5 size-4 accent-accent"
        {...input}
      />
      <label htmlFor={id} className="font-medium text-sm">
        {label}
      </label>
      <p id={`${id}-hint`} className="col-start-2 text-muted text-xs empty:hidden">
        {hint}
      </p>
    </div>
  );
}
