// A lesson on another site is this page in a frame, which it knows by the frame's name.

export const FRAME_NAME = "bridge-lesson";
export const IS_FRAMED = window.name === FRAME_NAME && window.parent !== window;
/** The bidding and the table each fit this, on a phone too. */
export const FRAME_HEIGHT = "min(100svh - 16px, 800px)";
/** So that a pupil can copy or send his results. */
export const FRAME_ALLOWS = "clipboard-write; web-share";
