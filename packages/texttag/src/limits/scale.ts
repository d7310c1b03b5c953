/** The largest `scale` of a label, and the largest that its distance can give it. */
export const maxScale = 16
