<?php

// Exits with 0 if a class can leave nothing behind it for a later match: php stateless.php NamePlayer.php
// It only reads the class, and refuses whatever it does not know to be harmless.

declare(strict_types=1);

namespace Joute;

// None takes a callback, and none has any state but the generator that each match seeds anew.
const FUNCTIONS = [
    'abs', 'array_count_values', 'array_fill', 'array_flip', 'array_key_exists', 'array_keys', 'array_merge',
    'array_pop', 'array_push', 'array_rand', 'array_reverse', 'array_search', 'array_shift', 'array_slice',
    'array_sum', 'array_unique', 'array_unshift', 'array_values', 'arsort', 'asort', 'ceil', 'count', 'end',
    'explode', 'floor', 'implode', 'in_array', 'intdiv', 'intval', 'is_array', 'is_int', 'is_null', 'is_string',
    'key', 'max', 'min', 'mt_rand', 'pow', 'rand', 'random_int', 'range', 'reset', 'round', 'rsort', 'shuffle',
    'sizeof', 'sort', 'sqrt', 'strcmp', 'strlen', 'strpos', 'strtolower', 'substr',
];
const CLASSES = ['self', 'parent', 'result', 'player'];
const FORBIDDEN = [
    'T_STATIC', 'T_GLOBAL', 'T_NEW', 'T_EVAL', 'T_INCLUDE', 'T_INCLUDE_ONCE', 'T_REQUIRE', 'T_REQUIRE_ONCE',
    'T_YIELD', 'T_YIELD_FROM', 'T_FN', 'T_DOLLAR_OPEN_CURLY_BRACES', 'T_ATTRIBUTE', '$', '`',
];
/** After these, an opening bracket is no call of a function. */
const BEFORE_A_BRACKET = [
    'T_ARRAY', 'T_CASE', 'T_DECLARE', 'T_ECHO', 'T_ELSE', 'T_ELSEIF', 'T_EMPTY', 'T_FOR', 'T_FOREACH', 'T_IF',
    'T_ISSET', 'T_LIST', 'T_MATCH', 'T_RETURN', 'T_SWITCH', 'T_UNSET', 'T_WHILE', 'T_LOGICAL_AND', 'T_LOGICAL_OR',
    'T_INT_CAST', 'T_DOUBLE_CAST', 'T_STRING_CAST', 'T_BOOL_CAST',
];
const OPERATOR = '/^([-+*\/%<>=!&|^~.?]+:?|[:,;({\[])$/';
const OUTSIDE_THE_CLASS = [
    'T_OPEN_TAG', 'T_CLOSE_TAG', 'T_INLINE_HTML', 'T_NAMESPACE', 'T_USE', 'T_FINAL', 'T_CLASS', 'T_EXTENDS', 'T_STRING',
    'T_NS_SEPARATOR', 'T_NAME_QUALIFIED', 'T_NAME_FULLY_QUALIFIED', 'T_DECLARE', 'T_LNUMBER', '(', '=', ')', ';', '{',
];

/** @return list<array{string, string}> each token's kind, and its text in lower case */
function tokens(string $source): array
{
    $tokens = [];
    foreach (token_get_all($source, TOKEN_PARSE) as $token) {
        if (!is_array($token)) {
            $tokens[] = [$token, $token];
        } elseif (!in_array($token[0], [T_WHITESPACE, T_COMMENT, T_DOC_COMMENT], true)) {
            $tokens[] = [token_name($token[0]), strtolower($token[1])];
        }
    }
    return $tokens;
}

/**
 * @param array{string, string} $earlier
 * @param array{string, string} $previous
 */
function mayOpenBracket(array $earlier, array $previous): bool
{
    if ($previous[0] === 'T_STRING') {
        return in_array($earlier[1], ['->', '::', 'function'], true)
            || ($earlier[1] !== '\\' && in_array($previous[1], FUNCTIONS, true));
    }
    return in_array($previous[0], BEFORE_A_BRACKET, true) || preg_match(OPERATOR, $previous[1]) === 1;
}

function isStateless(string $source): bool
{
    [$depth, $classes, $earlier, $previous] = [0, 0, ['', ''], ['', '']];
    foreach (tokens($source) as [$kind, $text]) {
        $classes += (int) ($kind === 'T_CLASS');
        $isRefused = in_array($kind, FORBIDDEN, true)
            || ($depth === 0 && !in_array($kind, OUTSIDE_THE_CLASS, true))
            || ($depth === 0 && $kind === '(' && $previous[0] !== 'T_DECLARE')
            || ($depth === 0 && $kind === '{' && $classes === 0)
            || ($depth > 1 && in_array($kind, ['T_FUNCTION', 'T_INTERFACE', 'T_TRAIT', 'T_ENUM'], true))
            || ($kind === 'T_VARIABLE' && preg_match('/^\$(globals$|_[a-z]+$)/', $text) === 1)
            || ($kind === 'T_STRING' && $text === '__destruct')
            || ($text === '::' && !in_array($previous[1], CLASSES, true))
            || ($kind === '(' && !mayOpenBracket($earlier, $previous));
        if ($isRefused) {
            return false;
        }
        $depth += (int) in_array($kind, ['{', 'T_CURLY_OPEN'], true) - (int) ($kind === '}');
        [$earlier, $previous] = [$previous, [$kind, $text]];
    }
    return $classes === 1;
}

exit(isStateless((string) file_get_contents($argv[1])) ? 0 : 1);
