//! Two things at once.

use std::future::poll_fn;
use std::pin::pin;
use std::task::Poll;

/// Does both at once, and ends when both have. For three things, nest two joins.
///
/// In each tick `first` goes first, so if both order the same part of the tank, `second` prevails.
///
/// ```
/// # use tankard_bot::{prelude::*, sequential::*};
/// async fn swerve(tank: &Tank) {
///     join(tank.ahead(150.0), tank.turn_right(Angle::degrees(90.0))).await;
/// }
/// ```
pub async fn join<A: Future, B: Future>(first: A, second: B) -> (A::Output, B::Output) {
    let (mut first, mut second) = (pin!(first), pin!(second));
    match race(&mut first, &mut second).await {
        Winner::First(output) => (output, second.await),
        Winner::Second(output) => (first.await, output),
    }
}

/// Does both at once until one ends, and calls off the other: a tank that was driving brakes, and
/// a part that was turning stops. `first` wins a tie.
///
/// ```
/// # use tankard_bot::{prelude::*, sequential::*};
/// async fn look_around(tank: &Tank) -> Option<Scan> {
///     match race(tank.next_scan(), tank.turn_radar(Angle::degrees(360.0))).await {
///         Winner::First(enemy) => Some(enemy),
///         Winner::Second(()) => None,
///     }
/// }
/// ```
pub async fn race<A: Future, B: Future>(first: A, second: B) -> Winner<A::Output, B::Output> {
    let (mut first, mut second) = (pin!(first), pin!(second));
    poll_fn(|context| match first.as_mut().poll(context) {
        Poll::Ready(output) => Poll::Ready(Winner::First(output)),
        Poll::Pending => second.as_mut().poll(context).map(Winner::Second),
    })
    .await
}

/// Which side of a [`race`] ended, and with what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner<A, B> {
    /// The first.
    First(A),
    /// The second.
    Second(B),
}
