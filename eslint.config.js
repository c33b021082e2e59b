import { builtinModules } from 'node:module'
import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig } from 'eslint/config'
import ts from 'typescript-eslint'
import { importBoundaries } from './scripts/import-boundaries.js'

const PRODUCT = ['kit/**', 'plugins/**', 'suite/**']
const NODE_SIDE = ['**/host/**', '**/node/**', 'suite/cli/**', 'kit/access/**', 'kit/store/**']
const TESTS = ['test/unit/**', 'test/e2e/**']

export default defineConfig(
  { ignores: ['dist', '.local', '**/node_modules'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreVoidReturningFunctions: true, ignoreArrowShorthand: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: PRODUCT,
    plugins: { 'react-hooks': reactHooks, project: { rules: { 'import-boundaries': importBoundaries } } },
    rules: {
      'project/import-boundaries': 'error',
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
  {
    files: PRODUCT,
    ignores: NODE_SIDE,
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'setImmediate'],
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          paths: builtinModules,
          patterns: [
            { group: ['node:*'], message: 'This file can run in a browser.' },
            { regex: '/(host|node|access|store)/', allowTypeImports: true, message: 'This file can run in a browser.' },
          ],
        },
      ],
    },
  },
  {
    files: ['test/**/*.js'],
    languageOptions: { globals: { AbortController: 'readonly', console: 'readonly', process: 'readonly' } },
  },
  {
    files: [...TESTS, '**/*.js'],
    extends: [ts.configs.disableTypeChecked],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
)
