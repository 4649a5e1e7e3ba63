<?php

declare(strict_types=1);

namespace Hackathon\Game;

require __DIR__ . '/Moves.php';

/**
 * The match so far, as an entry may ask for it.
 *
 * @phpstan-type Stats array<string, string|int>
 */
class Result implements \Joute\Moves
{
    /** @var array<string, list<string>> */
    private array $choices = ['a' => [], 'b' => []];
    /** @var array<string, list<int>> */
    private array $scores = ['a' => [], 'b' => []];
    /** @var array<string, Stats> */
    private array $stats = [];
    /** @var list<int> */
    private array $gains;

    /** @param list<int> $gains the payoff, row by row */
    public function __construct(string $nameOfA, string $nameOfB, array $gains = [])
    {
        $this->gains = $gains;
        foreach (['a' => $nameOfA, 'b' => $nameOfB] as $side => $name) {
            // Entries search this map and take its maximum, so the order of its keys matters.
            $this->stats[$side] = ['name' => $name] + array_fill_keys(self::COUNTED, 0) + ['score' => 0];
        }
    }

    public static function otherSide(string $side): string
    {
        return $side === 'a' ? 'b' : 'a';
    }

    /** @param array<string, array{choice: string, score: int}> $round by side */
    public function update(array $round): self
    {
        foreach ($round as $side => ['choice' => $choice, 'score' => $score]) {
            $this->choices[$side][] = $choice;
            $this->scores[$side][] = $score;
            $this->stats[$side][$choice]++;
            $this->stats[$side]['score'] += $score;
        }
        return $this;
    }

    public function getNbRound(): int
    {
        return count($this->choices['a']);
    }

    /** @return string|int the integer 0 before the first round, as entries expect */
    public function getLastChoiceFor(string $side)
    {
        return $this->choices[self::key($side)][$this->getNbRound() - 1] ?? 0;
    }

    public function getLastScoreFor(string $side): int
    {
        return $this->scores[self::key($side)][$this->getNbRound() - 1] ?? 0;
    }

    /** @return list<string> */
    public function getChoicesFor(string $side): array
    {
        return $this->choices[self::key($side)];
    }

    /** @return list<int> */
    public function getScoresFor(string $side): array
    {
        return $this->scores[self::key($side)];
    }

    /** @return Stats */
    public function getStatsFor(string $side): array
    {
        return $this->stats[self::key($side)];
    }

    /** @return array<string, Stats> */
    public function getStats(): array
    {
        return $this->stats;
    }

    /** @return array<string, array<string, int>> a player's gain, by its own move and then by the other's */
    public function getPayoff(): array
    {
        $byMove = fn (array $values): array => array_combine(self::MOVES, $values);
        return $byMove(array_map($byMove, array_chunk($this->gains, count(self::MOVES))));
    }

    public function getPrettyStats(): string
    {
        $format = '%s: %d ' . implode(', %d ', self::COUNTED) . ', %d points';
        $describe = fn (array $stats): string => vsprintf($format, $stats);
        return implode("\t", array_map($describe, $this->stats)) . "\n";
    }

    private static function key(string $side): string
    {
        $key = strtolower($side);
        if ($key !== 'a' && $key !== 'b') {
            throw new \BadMethodCallException("A side is 'a' or 'b', not '$side'");
        }
        return $key;
    }
}
