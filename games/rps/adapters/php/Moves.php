<?php

declare(strict_types=1);

namespace Joute;

interface Moves
{
    public const ROCK = 'rock';
    public const PAPER = 'paper';
    public const SCISSORS = 'scissors';
    public const MOVES = [self::ROCK, self::PAPER, self::SCISSORS];
    /** In the order of the keys of getStatsFor(). */
    public const COUNTED = [self::SCISSORS, self::PAPER, self::ROCK];
}
