<?php

declare(strict_types=1);

namespace Hackathon\PlayerIA;

/**
 * joute supplies Player, and speaks the protocol for this class. It seeds mt_rand(), array_rand()
 * and shuffle(), so that a match can be played again.
 *
 * $this->result also has getNbRound(), getLastChoiceFor($side), getLastScoreFor($side),
 * getScoresFor($side) and getStatsFor($side), where $side is $this->mySide or $this->opponentSide.
 */
class StarterPlayer extends Player
{
    private const MOVES = ['rock', 'paper', 'scissors'];
    private const BEATEN_BY = ['rock' => 'paper', 'paper' => 'scissors', 'scissors' => 'rock'];

    /** @var string */
    protected $mySide;
    /** @var string */
    protected $opponentSide;
    /** @var \Hackathon\Game\Result */
    protected $result;

    public function getChoice(): string
    {
        // Expect the opponent to play each move as often as it has so far.
        // A first improvement: look at its last few moves only.
        $theirs = $this->result->getChoicesFor($this->opponentSide) ?: self::MOVES;
        $expected = $theirs[array_rand($theirs)];
        return self::BEATEN_BY[$expected];
    }
}
