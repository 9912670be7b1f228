// What these browsers lack, they do not need: a desktop has no touch, and a phone no cursor.
const harmless = ["css-touch-action", "css3-cursors-grab", "text-size-adjust"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      { ignore: harmless, ignorePartialSupport: true },
    ],
  },
};
