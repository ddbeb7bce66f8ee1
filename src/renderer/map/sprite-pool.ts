import { Container, Sprite, Texture } from 'pixi.js';

/** Sprites reused from one drawing to the next: thousands of them cost far less than as many shapes. */
export class SpritePool {
  readonly container = new Container<Sprite>();
  private used = 0;

  place(texture: Texture, x: number, y: number, width: number, height: number, tint: string, alpha: number): void {
    const sprite = this.container.children[this.used++] ?? this.container.addChild(new Sprite({ roundPixels: true }));
    sprite.texture = texture;
    sprite.position.set(x, y);
    sprite.setSize(width, height);
    sprite.tint = Number.parseInt(tint.slice(1), 16);
    sprite.alpha = alpha;
    sprite.visible = true;
  }

  /** Hides what this drawing did not need, and starts over. */
  finish(): void {
    const sprites = this.container.children;
    for (let index = this.used; index < sprites.length && sprites[index].visible; index++) {
      sprites[index].visible = false;
      sprites[index].texture = Texture.EMPTY;
    }
    this.used = 0;
  }
}
