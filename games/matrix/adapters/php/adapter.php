<?php

// Plays a student's class on joute's protocol: php adapter.php NamePlayer.php

declare(strict_types=1);

namespace Joute;

use Hackathon\Game\Result;
use Hackathon\PlayerIA\Player;

require __DIR__ . '/Result.php';
require __DIR__ . '/Player.php';

/**
 * Takes stdout for the protocol, and puts stderr in its place for whatever the class prints.
 *
 * @return resource
 */
function takeStdout()
{
    static $standIn;
    $protocol = fopen('php://fd/1', 'w');
    fclose(STDOUT);
    $standIn = fopen('php://fd/2', 'w'); // It gets the lowest free descriptor, which is now 1.
    return $protocol;
}

/** @return class-string<Player> */
function findClass(string $file): string
{
    $named = 'Hackathon\\PlayerIA\\' . basename($file, '.php');
    foreach ([$named, ...get_declared_classes()] as $class) {
        if (is_subclass_of($class, Player::class) && (new \ReflectionClass($class))->isInstantiable()) {
            return $class;
        }
    }
    throw new \LogicException(basename($file) . ' has no class that extends ' . Player::class);
}

/** @return list<string> */
function nextMessage(): array
{
    return explode(' ', trim((string) fgets(STDIN)));
}

/**
 * @param list<string> $words
 * @return array<string, string>
 */
function keysAndValues(array $words): array
{
    $values = [];
    foreach ($words as $word) {
        [$key, $value] = explode('=', $word, 2) + ['', ''];
        $values[$key] = rawurldecode($value);
    }
    return $values;
}

/**
 * Anything but a move is spelled out, so that joute shows what it was and cannot take it for one.
 *
 * @param mixed $choice
 */
function spell($choice): string
{
    if (in_array($choice, Result::MOVES, true)) {
        return $choice;
    }
    return 'getChoice() returned ' . (json_encode($choice) ?: gettype($choice));
}

/**
 * @param class-string<Player> $class
 * @param array<string, string> $start
 * @param resource $protocol
 * @return list<string> the message after the match
 */
function play(string $class, array $start, $protocol): array
{
    [$me, $them] = [$start['side'], Result::otherSide($start['side'])];
    $names = [$me => $start['name'], $them => $start['opponent']];
    $result = new Result($names['a'], $names['b'], array_map('intval', explode(',', $start['payoff'] ?? '')));
    $player = new $class();
    $player->setSide($me);

    while (true) {
        $player->updateResult($result);
        fwrite($protocol, spell($player->getChoice()) . "\n");
        $words = nextMessage();
        if ($words[0] !== 'round') {
            return $words[0] === 'end' ? nextMessage() : $words;
        }
        $result->update([
            $me => ['choice' => $words[1], 'score' => (int) $words[3]],
            $them => ['choice' => $words[2], 'score' => (int) $words[4]],
        ]);
    }
}

/**
 * joute sends a second `start` only for a class that stateless.php has passed.
 *
 * @param class-string<Player> $class
 * @param resource $protocol
 */
function serve(string $class, $protocol): void
{
    $words = play($class, keysAndValues(nextMessage()), $protocol);
    while ($words[0] === 'start') {
        $start = keysAndValues($words);
        gc_collect_cycles();
        mt_srand((int) $start['seed']);
        $words = play($class, $start, $protocol);
    }
}

$jouteProtocol = takeStdout();
require $argv[1];
require __DIR__ . '/shadows.php';
serve(findClass($argv[1]), $jouteProtocol);
