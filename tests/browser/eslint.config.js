// scripts/lint runs this from the top of the checkout.
import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build*/', 'out/', 'tests/promises/released/', 'tests/fuzz/seeds/'] },
  js.configs.recommended,
  { files: ['templates/*.js'], languageOptions: { sourceType: 'script', globals: globals.browser } },
  // The tests run in Node.js, and send functions to the browser.
  { files: ['tests/**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
