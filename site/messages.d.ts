// What the page and the app's worker say to each other.

type ToApp =
  { start: { id: string; address: string } } | { input: string | Blob } | { isSeen: boolean };

type FromApp =
  | { progress: number }
  | { frame: string }
  | { file: Blob }
  /** For another tab to let go of the store. */
  | { isWaiting: boolean }
  /** Why it has stopped for good, if more can be said than that. */
  | { failure: string };

/** The version that a service worker keeps: its folder, its page, and each file's hash. */
declare const SITE: { version: string; page: string; files: Record<string, string> };
