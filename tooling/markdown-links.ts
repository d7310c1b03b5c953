const localTarget = /(?<=\]\(|<img src=")(?![a-z]+:|#)[^)"#\s]+/g

/** Replaces the path of each link or picture that points to a file, and keeps any `#anchor`. */
export function replaceLocalLinks(markdown: string, replace: (path: string) => string): string {
  return markdown.replace(localTarget, replace)
}
