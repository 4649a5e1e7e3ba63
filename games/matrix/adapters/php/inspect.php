<?php

// Says, as a last line of JSON, what the contest's rules need to know of a class: php inspect.php NamePlayer.php

declare(strict_types=1);

namespace Joute;

use Hackathon\PlayerIA\Player;

require __DIR__ . '/Result.php';
require __DIR__ . '/Player.php';

const SIGNAL_FUNCTIONS = '/^\\\\?(pcntl_\w+|posix_kill|proc_terminate)$/i';
const BEFORE_A_METHOD = ['->', '?->', '::', 'function'];

/**
 * Code that ends the process, throws or sends signals. Comments and strings are other tokens.
 *
 * @return list<array{word: string, line: int}>
 */
function forbiddenWords(string $source): array
{
    $tokens = [];
    foreach (token_get_all($source, TOKEN_PARSE) as $token) {
        $token = is_array($token) ? $token : [0, $token, 0];
        if (!in_array($token[0], [T_WHITESPACE, T_COMMENT, T_DOC_COMMENT], true)) {
            $tokens[] = $token;
        }
    }
    $found = [];
    foreach ($tokens as $index => [$kind, $word, $line]) {
        $callsFunction = ($tokens[$index + 1][1] ?? '') === '('
            && !in_array(strtolower($tokens[$index - 1][1] ?? ''), BEFORE_A_METHOD, true);
        if ($kind === T_EXIT || $kind === T_THROW || ($callsFunction && preg_match(SIGNAL_FUNCTIONS, $word))) {
            $found[] = ['word' => $word, 'line' => $line];
        }
    }
    return $found;
}

/** @return array{forbidden: list<array{word: string, line: int}>, name?: string} */
function inspect(string $file): array
{
    $facts = ['forbidden' => forbiddenWords((string) file_get_contents($file))];
    if ($facts['forbidden'] === []) {
        require $file;
        $class = 'Hackathon\\PlayerIA\\' . basename($file, '.php');
        if (is_subclass_of($class, Player::class)) {
            $facts['name'] = (string) (new $class())->getName();
        }
    }
    return $facts;
}

echo "\njoute: " . json_encode(inspect($argv[1]), JSON_INVALID_UTF8_SUBSTITUTE) . "\n";
