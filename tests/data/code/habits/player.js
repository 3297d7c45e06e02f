const player = {x: 10, y: 10, width: 16, height: 16, sprite: new Image()};
function hitsPlayer(enemy) {
  return Math.abs(player.x - enemy.x) * 2 < player.width + enemy.width &&
         Math.abs(player.y - enemy.y) * 2 < player.height + enemy.height;
}
requestAnimationFrame(loop);
